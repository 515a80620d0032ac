import { Queue } from '../../src/server/load/queue';

const [SMALL, LARGE] = [40_000, 7_000_000];
const MS = { [SMALL]: 40, [LARGE]: 1000 };
const SETTINGS = { workerThreads: 2, maxQueuedRequests: 32, requestTimeoutMs: 5000 };

interface Request {
  at: number;
  bytes: number;
  startedAt?: number;
  endedAt?: number;
  refusedAt?: number;
  refusal?: any;
}

const every = (ms: number, count: number, bytes: number, from = 0): Request[] =>
  Array.from({ length: count }, (_, index) => ({ at: from + index * ms, bytes }));

/** Plays the requests through a queue on a clock of its own, and notes on each what became of it. */
async function play(requests: Request[], settings = {}) {
  const { requestTimeoutMs } = { ...SETTINGS, ...settings };
  let now = 0;
  const queue = new Queue({ ...SETTINGS, ...settings }, () => now);
  const events: { at: number; run: () => void }[] = requests.map((request) => ({
    at: request.at,
    run: () =>
      queue
        .acquire({ bytes: request.bytes, deadline: now + requestTimeoutMs }, new AbortController().signal)
        .then(
          (release) => {
            Object.assign(request, { startedAt: now, endedAt: now + MS[request.bytes] });
            events.push({ at: request.endedAt, run: () => release() });
          },
          (refusal) => Object.assign(request, { refusedAt: now, refusal }),
        ),
  }));
  while (events.length > 0) {
    const event = events.sort((a, b) => a.at - b.at).shift();
    now = event.at;
    event.run();
    await new Promise(setImmediate);
  }
  expect([queue.running, queue.waiting]).toEqual([0, 0]);
  return requests;
}

test('at three times capacity the workers stay busy, with nothing that will be late', async () => {
  const requests = await play(every(1000 / 6, 360, LARGE));
  const started = requests.filter(({ endedAt }) => endedAt);
  expect(started.filter(({ at, endedAt }) => endedAt - at > SETTINGS.requestTimeoutMs)).toEqual([]);
  expect(started.length).toBeGreaterThanOrEqual(120);

  const refused = requests.filter(({ refusal }) => refusal);
  expect(refused.filter(({ at, refusedAt }) => refusedAt === at).length / refused.length).toBeGreaterThan(
    0.9,
  );
  expect(refused[0].refusal).toMatchObject({
    message: expect.stringContaining('REQUEST_TIMEOUT_MS'),
    extensions: { code: 'OVERLOADED' },
  });
});

test('a request that waited behind slower ones than expected is refused, and not started late', async () => {
  const requests = await play(every(0, 30, LARGE));
  expect(requests.some(({ refusedAt }) => refusedAt > 0)).toBe(true);
  expect(requests.filter(({ endedAt }) => endedAt > SETTINGS.requestTimeoutMs)).toEqual([]);
});

test('a small request waits for one large one, even when their queue is full', async () => {
  const requests = await play([...every(0, 35, LARGE), { at: 1, bytes: SMALL }], {
    requestTimeoutMs: 60_000,
  });
  expect(requests.filter(({ refusal }) => refusal)).toEqual([requests[34]]);
  expect(requests[34].refusal.message).toContain('MAX_QUEUED_REQUESTS');
  expect(requests[35].startedAt).toBe(MS[LARGE]);
});

test('large requests get their share beside an endless stream of small ones', async () => {
  const large = every(0, 6, LARGE, 500);
  await play([...every(10, 3000, SMALL), ...large], { requestTimeoutMs: 60_000 });
  expect(large.map(({ endedAt }) => endedAt < 10_000)).toEqual(large.map(() => true));
});

test('a size that has been too slow for the deadline is still tried on a free worker', async () => {
  const requests = await play(every(2000, 3, LARGE), { requestTimeoutMs: 500 });
  expect(requests.map(({ startedAt }) => startedAt)).toEqual([0, 2000, 4000]);
});

test('a request whose client has left gives up its place', async () => {
  const queue = new Queue({ ...SETTINGS, workerThreads: 1 }, () => 0);
  const client = new AbortController();
  const ticket = { bytes: SMALL, deadline: 5000 };
  await queue.acquire(ticket, client.signal);
  const queued = queue.acquire(ticket, client.signal);
  client.abort();
  await expect(queued).rejects.toMatchObject({ extensions: { code: 'OVERLOADED' } });
  expect([queue.running, queue.waiting]).toEqual([1, 0]);
});
