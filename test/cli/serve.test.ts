import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildServer } from '../../src';
import { parseDotEnv, settingsFromEnvironment } from '../../src/cli/environment';
import { variableName } from '../../src/diagnostics/limits';
import { checkSettings } from '../../src/server/settings';
import { startUmpire, umpire } from '../support/command';
import { readProjectFile, scratchFolder } from '../support/files';
import { sortedRanking } from '../support/random';
import { client, freePort, until } from '../support/server';
import { startUpload } from '../support/upload';

test('umpire serve prints the address of the web app, which is there', async () => {
  const { origin, output } = await startUmpire({}, { args: ['serve'] });
  expect(output.stderr).toContain(`The web app is at ${origin}/app\n`);
  expect((await fetch(`${origin}/app`)).status).toBe(200);
});

test.each([[[]], [['serve']]])(
  'umpire %j takes --port and --host, which win over the environment',
  async (command) => {
    const port = String(await freePort());
    const args = [...command, '--port', port, '--host', 'localhost'];
    expect((await startUmpire({ PORT: '1', HOST: '127.0.0.1' }, { args })).origin).toBe(
      `http://localhost:${port}`,
    );
    expect(umpire([...command, '--port', '80a']).stderr).toBe(
      'error: --port must be a whole number from 0 to 65,535, got "80a".\n',
    );
  },
);

test('help, --help and --version', () => {
  expect(umpire(['--help']).stdout).toMatch(/Usage: umpire.*serve.*solve/s);
  expect(umpire(['help'])).toEqual(umpire(['--help']));
  expect(umpire(['--version']).stdout).toBe(`${JSON.parse(readProjectFile('package.json')).version}\n`);
  expect(umpire(['slove']).status).toBe(1);
});

test('.env.example shows every setting at its default', () => {
  const defaults = checkSettings({});
  const example = parseDotEnv(readProjectFile('.env.example')).values;
  expect(Object.keys(example).sort()).toEqual(Object.keys(defaults).map(variableName).sort());
  expect(settingsFromEnvironment(example)).toEqual(defaults);
  expect(defaults).toMatchObject({ port: 4000, host: '127.0.0.1', rateLimitPerMinute: 6000 });
});

test('settings come from .env, and the environment wins', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), '\ufeffEXPLORERS=false\r\nLOG_LEVEL=nonsense\r\n');
  const { origin, output, stop } = await startUmpire({ LOG_LEVEL: 'silent' }, { cwd: folder });
  for (const page of ['graphiql', 'app']) expect((await fetch(`${origin}/${page}`)).status).toBe(404);
  expect([await stop(), output.stdout]).toEqual([0, '']);
});

test.each([
  ['a line of spaces', '   \nINTROSPECTION=false'],
  ['an indented comment', '  # a note\nINTROSPECTION=false'],
  ['a trailing space', 'INTROSPECTION=false \nPORT=1'],
  ['an empty value above it', 'HOST= \nINTROSPECTION=false'],
  ['a value of several lines above it', 'KEY="a\nb"\nexport INTROSPECTION = "false" # off'],
])('a setting in .env holds beside %s', (_, text) => {
  const { values, strayLines } = parseDotEnv(text);
  expect([settingsFromEnvironment({}, values).introspection, strayLines]).toEqual([false, []]);
});

test('an empty variable does not undo .env, and a line that is not understood is reported', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), '# Mine\nEXPLORERS false\nINTROSPECTION=false\n');
  const { url, output } = await startUmpire({ INTROSPECTION: '' }, { cwd });
  expect((await client(url).ask('{ __schema { __typename } }')).data).toBeUndefined();
  expect(output.stderr).toMatch(/^warning: Line 2 of .env is not understood.*\nUmpire is ready/);
});

test('a folder named .env is passed over', async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, '.env'));
  expect((await startUmpire({}, { cwd })).output.stderr).toMatch(/^Umpire is ready/);
});

test.each([
  [
    { PORT: '70000', EXPLORERS: 'maybe' },
    'PORT must be a whole number from 0 to 65,535, got "70000". EXPLORERS must be true or false, got "maybe".',
  ],
  [
    { LOG_LEVEL: 'loud' },
    'LOG_LEVEL must be one of silent, fatal, error, warn, info, debug, trace, got "loud".',
  ],
  [{ TRUST_PROXY: '10.0.0.0/33' }, 'TRUST_PROXY must be none or a comma-separated list'],
  [{ CORS_ORIGINS: 'https://app.example.com/' }, 'with no path'],
])('%j is refused', (env, message) => {
  expect(() => settingsFromEnvironment(env)).toThrow(message);
});

test('a wrong setting is one clear line', () => {
  expect(umpire([], { env: { PORT: '80a' } })).toEqual({
    status: 1,
    stdout: '',
    stderr: 'error: PORT must be a whole number from 0 to 65,535, got "80a".\n',
  });
});

test('a program that misspells a setting is told', async () => {
  await expect(buildServer({ settings: { prot: 1 } as any })).rejects.toThrow('There is no setting "prot".');
});

test('a taken port is one clear line', async () => {
  const { port } = new URL((await startUmpire()).url);
  expect(umpire([], { env: { PORT: port, WORKER_THREADS: '1' } })).toEqual({
    status: 1,
    stdout: '',
    stderr: `error: Port ${port} on 127.0.0.1 is in use. Stop what holds it, or give another with --port or PORT.\n`,
  });
});

test('on SIGTERM it turns unready, serves through the delay, finishes a large request and exits 0', async () => {
  const { url, origin, output, stop } = await startUmpire({ SHUTDOWN_DELAY_MS: '2000', WORKER_THREADS: '1' });
  const query =
    'query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { provinces { number diplomas } } }';
  const upload = await startUpload(
    url,
    JSON.stringify({ query, variables: { ranking: sortedRanking(100_000) } }),
  );

  const exited = stop();
  await until(async () => (await fetch(`${origin}/readyz`)).status === 503);
  expect((await client(url).ask('{ __typename }')).status).toBe(200);
  await until(async () => (await client(url).ask('{ __typename }')).status === 503);
  expect((await upload.finish()).data.olympiadAppeals.provinces).toHaveLength(100_000);
  expect(await exited).toBe(0);
  expect(
    output.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toEqual(expect.arrayContaining(['listening', 'request', 'stopping']));
});

test('a signal that a launcher repeats does not cut the stop short, but a second one does', async () => {
  const { origin, child, stop } = await startUmpire({ SHUTDOWN_DELAY_MS: '3600000' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) child.kill(signal);
  await until(async () => (await fetch(`${origin}/readyz`)).status === 503);
  await sleep(500);
  expect((await fetch(`${origin}/healthz`)).status).toBe(200);
  expect(await stop('SIGINT')).toBe(130);
});
