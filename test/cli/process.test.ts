import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync } from 'node:fs';
import { Writable } from 'node:stream';
import { lossyOutput } from '../../src/server/log-output';
import { MAIN, startUmpire } from '../support/command';
import { GATE_EXTENSION, newGate, padded } from '../support/gate';
import { longTest, randomRanking } from '../support/random';
import { client, metricOf, until } from '../support/server';
import { connectTo, headOf } from '../support/upload';

const DROPPED = 'umpire_log_lines_dropped_total';
const ONE_WORKER = { WORKER_THREADS: '1' };
/** With these, a stop that waits for a request that is gone outlasts any test. */
const PATIENT = { UPLOAD_TIMEOUT_MS: '3600000', REQUEST_TIMEOUT_MS: '3600000' };

(existsSync('/dev/full') ? describe : describe.skip)('with standard output on a full disk', () => {
  test('the server serves, counts the lines that it drops, and stops when told', async () => {
    const server = await startUmpire({}, { stdout: openSync('/dev/full', 'w') });
    for (let count = 0; count < 3; count++)
      expect((await client(server.url).ask('{ __typename }')).status).toBe(200);
    await until(async () => (await metricOf(server, DROPPED)) === 4);
    expect(await server.stop()).toBe(0);
  });

  test('umpire solve says so in one line', () => {
    const { status, stderr } = spawnSync(process.execPath, [MAIN, 'solve', 'rps'], {
      input: '1\n1 2 4\n',
      stdio: ['pipe', openSync('/dev/full', 'w'), 'pipe'],
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, 'error: Cannot write the output: the disk is full.\n']);
  });
});

test('log lines that nobody reads wait in a bounded buffer, and the rest are counted', () => {
  const unread = new Writable({ write: () => undefined });
  const onDropped = jest.fn();
  const output = lossyOutput(unread, onDropped);
  for (let count = 0; count < 3000; count++) output.write('x'.repeat(1024));
  expect(unread.writableLength).toBeLessThan(1.1 * 2 ** 20);
  expect(onDropped).toHaveBeenCalledTimes(3000 - unread.writableLength / 1024);
});

longTest(
  'with standard output on a pipe that nobody reads, the server serves and stops when told',
  async () => {
    const { url, child } = await startUmpire();
    child.stdout.pause();
    const socket = connectTo(url);
    let replies = '';
    socket.on('data', (chunk) => (replies += chunk));
    socket.write('GET /none HTTP/1.1\r\nHost: test\r\n\r\n'.repeat(4000));
    await until(() => replies.split('HTTP/1.1 404').length > 4000);
    expect((await client(url).ask('{ __typename }')).status).toBe(200);
    child.kill();
    expect(await once(child, 'exit')).toEqual([0, null]);
    child.stdout.resume();
  },
);

longTest('a compressed reply that is awaited at SIGTERM arrives whole, and ends its connection', async () => {
  const server = await startUmpire({ ...ONE_WORKER, EXTENSION_MODULE: GATE_EXTENSION });
  const gate = newGate();
  const reply = client(server.url).ask(
    'query ($r: [Int!]!) { olympiadAppeals(ranking: $r) { provinces { number diplomas minimumAppeals } } }',
    { r: randomRanking(250_000) },
    gate.headers,
  );
  await until(gate.starts);
  const exited = server.stop();
  await until(() => server.output.stdout.includes('stopping'));
  gate.open();

  const { data, headers } = await reply;
  expect(data.olympiadAppeals.provinces).toHaveLength(250_000);
  expect([headers.get('content-encoding'), headers.get('connection')]).toEqual(['gzip', 'close']);
  expect(await exited).toBe(0);
});

test('a client that pipelines two requests and leaves does not hold up the stop', async () => {
  const server = await startUmpire({ ...ONE_WORKER, ...PATIENT, EXTENSION_MODULE: GATE_EXTENSION });
  const gate = newGate();
  const socket = connectTo(server.url);
  socket.write((headOf(padded(), `X-Gate: ${gate.headers['x-gate']}`) + padded()).repeat(2));
  await until(() => metricOf(server, 'umpire_pool_requests{state="waiting"}'));
  socket.destroy();
  await until(() => server.output.stdout.includes('"status":499'));
  gate.open();
  expect(await server.stop()).toBe(0);
  expect(server.output.stdout.match(/"status":499/g)).toHaveLength(2);
});

longTest("JSON that would not fit a worker's heap is refused unparsed, and the process lives", async () => {
  const server = await startUmpire({ ...ONE_WORKER, WORKER_HEAP_MB: '256' });
  const { post } = client(server.url);
  const unused = (item: string, count: number) =>
    `{"query":"{__typename}","variables":{"unused":[${`${item},`.repeat(count)}0]}}`;
  for (const body of [unused('{}', 5_000_000), unused('[[]]', 3_000_000), unused('{"34":0}', 1_500_000)])
    expect((await post(body)).errors[0].extensions).toMatchObject({ limit: 'WORKER_HEAP_MB', max: 256 });
  expect((await post(unused('0', 5_000_000))).status).toBe(200);
  expect(await metricOf(server, 'umpire_worker_restarts_total')).toBe(0);
});
