import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { padded } from '../support/gate';
import { HOST_KINDS, mount } from '../support/hosts';
import { sortedRanking } from '../support/random';
import { metricOf, serve, until } from '../support/server';

const MB = 1_000_000;
/** In bytes a second: the rate that the docs promise is enough, and one far below it. */
const [STEADY, TRICKLE] = [256_000, 16_000];
const MUCH = JSON.stringify({
  query: `query ($r: [Int!]!) { olympiadAppeals(ranking: $r) { provinces { ${'x'.repeat(20_000)}: number } } }`,
  variables: { r: sortedRanking(1500) },
});

// Only the server's clock is faked.
const REAL =
  'Date hrtime nextTick performance queueMicrotask setImmediate clearImmediate setTimeout clearTimeout';
beforeAll(() => jest.useFakeTimers({ doNotFake: REAL.split(' ') as [] }));
afterAll(() => jest.useRealTimers());

/** Lets seconds pass on that clock, and moves bytes at a rate meanwhile. */
async function pass(seconds: number, rate = 0, move: (bytes: number) => unknown = () => {}) {
  for (let half = 0; half < 2 * seconds; half++) {
    await move(rate / 2);
    await sleep(rate && 10);
    jest.advanceTimersByTime(500);
  }
}

function readerOf(body: Readable) {
  let [received, allowed] = [0, 0];
  body.on('data', ({ length }) => (received += length) >= allowed && body.pause()).pause();
  return async (bytes: number) => {
    if ((allowed += bytes) > received) body.resume();
    await until(() => received >= allowed || body.readableEnded || body.destroyed);
    return received;
  };
}

describe.each(HOST_KINDS)('under a host that speaks %s', (kind) => {
  async function start() {
    const server = await serve({ maxBufferedBytes: 5 * MB, requestTimeoutMs: 3_600_000 });
    const call = await mount(kind, server.handler);
    const held = () => metricOf(server, 'umpire_buffered_bytes');
    return {
      ...server,
      call,
      held,
      statusOfAnother: async () => (await server.post(padded(2 * MB))).status,
      async upload(bytes: number) {
        const upload = call(bytes);
        await until(async () => (await held()) === bytes);
        return upload;
      },
      async askForMuch() {
        const { request, reply } = call(MUCH.length);
        request.end(MUCH);
        const { body } = await reply;
        // The system's buffers fill first.
        await sleep(200);
        return readerOf(body);
      },
    };
  }

  test.each([0, TRICKLE])('an upload at %d bytes a second gives way, and is told why', async (rate) => {
    const server = await start();
    const { request, reply } = await server.upload(2 * MB);
    const send = (bytes: number) => request.write(' '.repeat(bytes));
    await pass(7, rate, send);
    expect(await server.statusOfAnother()).toBe(503);
    await pass(2, rate, send);
    expect(await server.statusOfAnother()).toBe(200);
    const { status, body } = await reply;
    expect([status, await json(body)]).toMatchObject([408, { errors: [{ message: /too slowly/ }] }]);
    await until(() => server.lines.some((line) => line.status === 408));
  });

  test('a stalled upload stays while there is room', async () => {
    const server = await start();
    const { request, reply } = await server.upload(2 * MB);
    await pass(20);
    expect((await server.post(padded(MB / 2))).status).toBe(200);
    request.end(padded(2 * MB));
    expect((await reply).status).toBe(200);
  });

  test('a steady upload stays', async () => {
    const server = await start();
    const { request, reply } = await server.upload(4 * MB);
    await pass(12, STEADY, (bytes) => request.write(' '.repeat(bytes)));
    expect(await server.statusOfAnother()).toBe(503);
    request.end(padded(4 * MB - 12 * STEADY));
    expect((await reply).status).toBe(200);
  });

  test.each([0, TRICKLE])('a reply that is read at %d bytes a second gives way', async (rate) => {
    const server = await start();
    const read = await server.askForMuch();
    expect(await server.statusOfAnother()).toBe(503);
    // What the buffers took at first may count towards the first eight seconds.
    const statuses = [];
    for (const seconds of [9, 4, 4])
      statuses.push((await pass(seconds, rate, read), await server.statusOfAnother()));
    expect(statuses).toContain(200);
    await until(() => server.lines.some((line) => line.status === 499));
    expect(await read(Infinity)).toBeLessThan(30 * MB);
  });

  test('a steady reader gets its whole reply, while others want the room', async () => {
    const server = await start();
    const read = await server.askForMuch();
    for (let round = 0; round < 10; round++) {
      await pass(3, STEADY, read);
      expect((await server.post(padded())).status).toBe(503);
    }
    expect(await read(Infinity)).toBeGreaterThan(30 * MB);
    await until(async () => (await server.held()) === 0);
    expect(server.lines.filter((line) => line.status === 499)).toEqual([]);
  });

  test('a HEAD of a large reply does not count as a client that left', async () => {
    const server = await start();
    const query = `{ olympiadAppeals(ranking: [${sortedRanking(100)}]) { provinces { ${'x'.repeat(5000)}: number } } }`;
    const path = `/graphql?${new URLSearchParams({ query })}`;
    const { request, reply } = server.call(0, { method: 'HEAD', path });
    request.end();
    (await reply).body.resume();
    await until(() => server.lines.some((line) => line.method === 'HEAD'));
    expect(server.lines.find((line) => line.method === 'HEAD').status).toBe(200);
  });

  test('a stop waits for a steady reader, and not for a stalled one', async () => {
    const server = await start();
    const read = await server.askForMuch();
    let isClosed = false;
    void server.close().then(() => (isClosed = true));
    await pass(12, STEADY, read);
    expect([isClosed, (await server.held()) > 30 * MB]).toEqual([false, true]);
    await until(async () => (await pass(1), isClosed));
  });
});
