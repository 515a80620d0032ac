// Installs the package into empty folders and uses it there: with pnpm from the tarball that `npm pack` has left, and with npm
// from the committed git tree, which npm builds and packs first.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'umpire-install-'));

const CONSUMER = `import * as umpire from '${name}';
import { createServices } from '${name}/services';
import { readFile } from '${name}/files';
const { buildSchema, buildServer } = umpire;
// @ts-expect-error A port is a number. If the types were missing, this line would be no error.
export const wrong = () => buildServer({ settings: { port: 'any' } });
void buildServer({ settings: { workerThreads: 1 } }).then(async (server) => {
  await server.close();
  const file = await readFile(Buffer.from('1 2 2 1'));
  if ('text' in file) process.stdout.write(createServices().rps.scoreText({ text: file.text ?? '' }).contestOutput);
  console.log(Object.keys(umpire).filter((key) => key.startsWith('build')).sort().join(), buildSchema().getQueryType()?.name);
});
`;

async function checkServing(bin, cwd) {
  const server = spawn(bin, {
    cwd,
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: 60_000,
  });
  const closed = once(server, 'close');
  try {
    const [line] = await once(server.stderr, 'data');
    const url = /ready at (\S+)/.exec(line)?.[1] ?? assert.fail(String(line));
    // Large enough for a worker thread.
    const ranking = Array.from({ length: 40_000 }, (_, index) => (index >> 2) + 1);
    const body = JSON.stringify({
      query: 'query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { quota } }',
      variables: { ranking },
    });
    const reply = await fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
    assert.deepEqual(await reply.json(), { data: { olympiadAppeals: { quota: 20_000 } } });
    for (const asset of ['graphiql.js', 'start.js'])
      assert.equal((await fetch(new URL(`graphiql/${asset}`, url))).status, 200);
    const [, script] = /src="([^"]+)"/.exec(await (await fetch(new URL('app', url))).text());
    assert.match(await (await fetch(new URL(`app/${script}`, url))).text(), /licenses\.txt/);
    const licences = await (await fetch(new URL('app/licenses.txt', url))).text();
    for (const library of ['react', '@apollo/client', '@codemirror/view', '@zip.js/zip.js', 'saxen'])
      assert.match(licences, new RegExp(`^## ${library} - .*\\s+[^#]*Copyright`, 'm'));
  } finally {
    server.kill();
  }
  assert.deepEqual(await closed, [0, null]);
}

const INSTALLS = {
  npm: ['npm', ['install', '--engine-strict', '--prefer-offline', '--loglevel=error']],
  pnpm: [
    resolve('node_modules/.bin/pnpm'),
    ['add', '--engine-strict', '--loglevel=error', '--store-dir=../store'],
  ],
};

async function check(label, manager, source) {
  const cwd = join(scratch, `${label}-${manager}`);
  const run = (command, args, input) => execFileSync(command, args, { cwd, input, encoding: 'utf8' });
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  const [command, args] = INSTALLS[manager];
  run(command, [...args, source]);

  const bin = join(cwd, 'node_modules', '.bin', 'umpire');
  assert.equal(run(bin, ['--version']), `${version}\n`);
  assert.equal(run(bin, ['solve', 'rps'], '1 2 2 1'), '0 0 2\n');
  await checkServing(bin, cwd);

  for (const extension of ['mts', 'cts']) writeFileSync(join(cwd, `consumer.${extension}`), CONSUMER);
  run(resolve('node_modules/.bin/tsc'), ['--strict', '--module', 'node16', 'consumer.mts', 'consumer.cts']);
  for (const extension of ['mjs', 'cjs'])
    assert.equal(run(process.execPath, [`consumer.${extension}`]), '0 0 2\nbuildSchema,buildServer Query\n');
  console.log(
    `Installed from ${label} with ${manager}: the command, import, require and the types all work.`,
  );
}

try {
  await check('tarball', 'pnpm', resolve(`${name}-${version}.tgz`));
  await check('git', 'npm', `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
