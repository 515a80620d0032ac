import { join } from 'node:path';
import fc from 'fast-check';
import { persistedQueryStore } from '../../src/server/protocol/stores';
import { checkSettings } from '../../src/server/settings';
import { Pool } from '../../src/server/load/workers/pool';
import { discard } from '../../src/server/load/workers/transfer';
import { ROOT } from '../support/files';
import { operations } from '../support/operations';
import { seeded, sortedRanking } from '../support/random';
import { logLineOf, metricOf, serve, type TestServer } from '../support/server';

describe('the pool', () => {
  let pool: Pool;
  const onRestart = jest.fn();
  beforeEach(() => {
    const settings = checkSettings({ workerThreads: 1, requestTimeoutMs: 1000 });
    const script = join(ROOT, 'test/support/scripted-worker.mjs');
    pool = new Pool(
      settings,
      { log: () => undefined, queries: persistedQueryStore() },
      onRestart.mockClear(),
      script,
    );
  });
  afterEach(() => pool.close());
  const run = (search: string) => pool.answer({ id: '', method: 'POST', search, headers: {} });

  test.each(['hang', 'die'])(
    'a worker that is made to %s fails that request, and is replaced',
    async (fault) => {
      const before = await run('');
      await expect(run(fault)).rejects.toThrow();
      expect((await run('')).body).not.toBe(before.body);
      expect(onRestart).toHaveBeenCalledTimes(1);
    },
  );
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

  test('a heap that runs out is a refusal that names the setting', async () => {
    const cramped = await serve({ workerThreads: 1, workerHeapMb: 64 });
    const reply = await cramped.ask(olympiad('provinces { appealAgainst { number } }'), {
      ranking: sortedRanking(2800),
    });
    expect([reply.status, reply.errors[0].extensions]).toMatchObject([
      400,
      { code: 'LIMIT_EXCEEDED', limit: 'WORKER_HEAP_MB', max: 64 },
    ]);
    expect(await metricOf(cramped, 'umpire_worker_restarts_total')).toBe(1);
    expect((await cramped.ask(olympiad('quota'), { ranking: sortedRanking(5000) })).data).toEqual({
      olympiadAppeals: { quota: 10_000 },
    });
  });
});

test("a worker's bytes can be freed at once, and a small buffer's neighbours are left alone", () => {
  const [own, shared] = [Buffer.alloc(100_000), Buffer.from('small')];
  discard(own);
  discard(shared);
  expect([own.length, String(shared)]).toEqual([0, 'small']);
});
