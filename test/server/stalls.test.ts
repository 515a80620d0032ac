import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { padded } from '../support/gate';
import { sortedRanking } from '../support/random';
import { metricOf, serve, type TestServer, until } from '../support/server';
import { connectTo, headOf, startUpload } from '../support/upload';

const MB = 1_000_000;
/** Longer than a client may stand still. */
const A_WHILE_MS = 6000;
const start = () => serve({ maxBufferedBytes: 5 * MB });
const heldBy = (server: TestServer) => metricOf(server, 'umpire_buffered_bytes');
const untilAnswered = (server: TestServer) =>
  until(async () => (await sleep(200), (await server.post(padded(2 * MB))).status === 200));

/** Asks for 60 MB, and reads none of it yet. */
async function askForMuch(server: TestServer) {
  const request = JSON.stringify({
    query: `query ($r: [Int!]!) { olympiadAppeals(ranking: $r) { provinces { ${'x'.repeat(20_000)}: number } } }`,
    variables: { r: sortedRanking(3000) },
  });
  const socket = connectTo(server.url).pause();
  socket.write(headOf(request, 'Connection: close') + request);
  await until(async () => (await heldBy(server)) > 60 * MB);
  return socket;
}

test.concurrent('a stalled upload gives way, and is told why', async () => {
  const server = await start();
  const stalled = await startUpload(server.url, padded(2 * MB));
  expect((await server.post(padded(2 * MB))).status).toBe(503);
  await untilAnswered(server);
  const { status, errors } = await stalled.reply;
  expect([status, errors[0].message]).toEqual([408, expect.stringContaining('stopped arriving')]);
  await until(async () => (await heldBy(server)) === 0);
});

test.concurrent('it stays while there is room', async () => {
  const server = await start();
  const stalled = await startUpload(server.url, padded(2 * MB));
  await sleep(A_WHILE_MS);
  expect((await server.post(padded(MB / 2))).status).toBe(200);
  expect((await stalled.finish()).status).toBe(200);
});

test.concurrent('a slow upload stays', async () => {
  const server = await start();
  const body = padded(2 * MB);
  const slow = await startUpload(server.url, body);
  const steps = A_WHILE_MS / 500;
  for (let at = 0; at < steps; at++) {
    slow.socket.write(body[at]);
    await sleep(500);
  }
  expect((await server.post(body)).status).toBe(503);
  slow.socket.write(body.slice(steps));
  expect((await slow.reply).status).toBe(200);
});

test.concurrent('an unread reply gives way', async () => {
  const server = await start();
  const deaf = await askForMuch(server);
  await untilAnswered(server);
  expect(await heldBy(server)).toBeLessThan(5 * MB);
  deaf.destroy();
});

test.concurrent('a reply that is read slowly stays', async () => {
  const server = await start();
  const slow = await askForMuch(server);
  let [received, allowed] = [0, 0];
  slow.on('data', ({ length }) => (received += length) > allowed && slow.pause());
  for (let ms = 0; ms < A_WHILE_MS; ms += 500) {
    allowed += MB;
    slow.resume();
    await sleep(500);
  }
  expect((await server.post(padded(2 * MB))).status).toBe(503);
  allowed = Infinity;
  await once(slow.resume(), 'end');
  expect(received).toBeGreaterThan(60 * MB);
});
