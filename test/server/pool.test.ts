import { join } from 'node:path';
import fc from 'fast-check';
import { checkSettings } from '../../src/server/settings';
import { Pool } from '../../src/server/workers/pool';
import { ROOT } from '../support/files';
import { operations } from '../support/operations';
import { randomRanking, seeded, sortedRanking } from '../support/random';
import { codesOf, logLineOf, serve, type TestServer, until } from '../support/server';

describe('the pool', () => {
  let pool: Pool;
  afterEach(() => pool.close());

  function start(settings: object) {
    pool = new Pool(
      checkSettings({ workerThreads: 1, ...settings }),
      () => undefined,
      join(ROOT, 'test/support/scripted-worker.mjs'),
    );
  }
  const run = (search: string, signal = new AbortController().signal, body?: Uint8Array) =>
    pool.answer({ id: '', method: 'POST', search, headers: {}, body }, signal);
  const OVERLOADED = {
    extensions: { code: 'OVERLOADED', http: { status: 503, headers: new Map([['retry-after', '1']]) } },
  };

  async function occupy(signal?: AbortSignal) {
    const flags = new Int32Array(new SharedArrayBuffer(8));
    const reply = run('wait', signal, new Uint8Array(flags.buffer, 0, 4));
    await until(() => Atomics.load(flags, 1));
    return () => (Atomics.store(flags, 0, 1), Atomics.notify(flags, 0), reply);
  }

  test('refuses what does not fit its queue, and answers what does', async () => {
    start({ maxQueuedRequests: 1 });
    const release = await occupy();
    const queued = run('');
    await expect(run('')).rejects.toMatchObject(OVERLOADED);
    expect([(await release()).status, (await queued).status]).toEqual([200, 200]);
  });

  test('drops a queued request whose client has left, and lets a running one finish', async () => {
    start({});
    const client = new AbortController();
    const release = await occupy(client.signal);
    const queued = run('die', client.signal);
    client.abort();
    await expect(queued).rejects.toMatchObject(OVERLOADED);
    expect(pool.semaphore.waiting).toBe(0);
    expect((await release()).body).toBe((await run('')).body);
  });

  test('ends a request at its deadline, and goes on with a new worker', async () => {
    start({ requestTimeoutMs: 3000 });
    const first = await run('');
    await expect(
      run('wait', undefined, new Uint8Array(new SharedArrayBuffer(8), 0, 4)),
    ).rejects.toMatchObject(OVERLOADED);
    expect((await run('')).body).not.toBe(first.body);
  });

  test('a dead worker fails only its own request, and is replaced', async () => {
    start({});
    const [before, dead, after] = await Promise.allSettled([run(''), run('die'), run('')]);
    expect([before.status, dead.status, after.status]).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  });
});

describe('a server with workers', () => {
  let pooled: TestServer;
  let single: TestServer;
  beforeAll(async () => ([pooled, single] = [await serve({ workerThreads: 2 }), await serve()]));
  const threadOf = async (reply) => (await logLineOf(pooled, reply)).thread;
  const olympiad = (selection: string) =>
    `query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { ${selection} } }`;

  test.each([
    ['main', 'quota', 100],
    ['worker', 'quota', 25_000],
    ['worker', 'provinces { appealAgainst { number } }', 400],
  ])('uses the %s thread for %s of %d provinces', async (thread, selection, provinces) => {
    const [reply, expected] = await Promise.all(
      [pooled, single].map(({ ask }) => ask(olympiad(selection), { ranking: sortedRanking(provinces) })),
    );
    expect([reply.errors, await threadOf(reply)]).toEqual([undefined, thread]);
    expect(reply.text).toBe(expected.text);
  });

  test('gives the same answers and errors on both threads', async () => {
    const bodies = fc.oneof(
      { weight: 9, arbitrary: operations.map((request) => JSON.stringify(request)) },
      { weight: 1, arbitrary: fc.constantFrom('{"query":1}', '[]', 'null', '{"query":"}"}') },
    );
    await fc.assert(
      fc.asyncProperty(bodies, async (body) => {
        const [small, large] = [await pooled.post(body), await pooled.post(body + ' '.repeat(40_000))];
        expect([large.status, large.text, await threadOf(large)]).toEqual([
          small.status,
          small.text,
          'worker',
        ]);
      }),
      seeded(200),
    );
  });

  test("names the real limit, not the main thread's", async () => {
    const { errors } = await pooled.ask(
      olympiad(`provinces { ${'x'.repeat(20_000)}: places appealAgainst { ${'y'.repeat(2000)}: name } }`),
      { ranking: sortedRanking(500) },
    );
    expect(errors[0].extensions).toMatchObject({ limit: 'MAX_ANSWER_BYTES', max: 64 * 2 ** 20 });
  });

  test('answers 503 with Retry-After when full, while small queries and health checks go on', async () => {
    const tight = await serve({ workerThreads: 1, maxQueuedRequests: 0 });
    const body = JSON.stringify({
      query: olympiad('provinces { minimumAppeals }'),
      variables: { ranking: randomRanking(100_000) },
    });
    const large = [1, 2, 3, 4].map(() => tight.post(body));
    const refused = await Promise.race(large);
    expect([refused.status, codesOf(refused), refused.headers.get('retry-after')]).toEqual([
      503,
      ['OVERLOADED'],
      '1',
    ]);
    expect([
      (await tight.ask('{ __typename }')).status,
      (await fetch(`${tight.origin}/readyz`)).status,
    ]).toEqual([200, 200]);
    expect((await Promise.all(large)).map(({ status }) => status)).toContain(200);
  });

  test('takes a request off the queue when its connection closes', async () => {
    const busy = await serve({ workerThreads: 1 });
    const has = (state: string, count: number) => async () =>
      (await (await fetch(`${busy.origin}/metrics`)).text()).includes(
        `umpire_pool_requests{state="${state}"} ${count}`,
      );
    const body = JSON.stringify({
      query: olympiad('provinces { appealAgainst { number } }'),
      variables: { ranking: sortedRanking(1500) },
    });
    const running = busy.post(body);
    await until(has('running', 1));

    const client = new AbortController();
    const queued = busy.post(body, {}, client.signal);
    await until(has('waiting', 1));
    client.abort();
    await expect(queued).rejects.toThrow();
    await until(has('waiting', 0));
    expect(busy.lines.filter(({ route }) => route === '/graphql')).toMatchObject([{ status: 499 }]);
    expect((await running).status).toBe(200);
  });

  test('survives a worker that runs out of memory', async () => {
    const cramped = await serve({ workerThreads: 1, workerHeapMb: 64 });
    const reply = await cramped.ask(olympiad('provinces { appealAgainst { number } }'), {
      ranking: sortedRanking(2800),
    });
    expect([reply.status, codesOf(reply)]).toEqual([500, ['INTERNAL_SERVER_ERROR']]);
    expect((await logLineOf(cramped, reply, 'bug')).bug).toContain('memory');
    expect((await cramped.ask(olympiad('quota'), { ranking: sortedRanking(5000) })).data).toEqual({
      olympiadAppeals: { quota: 10_000 },
    });
  });
});
