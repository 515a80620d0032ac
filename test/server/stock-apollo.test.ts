import { compiledCount } from '../support/compiled';
import { join } from 'node:path';
import { ApolloServer } from '@apollo/server';
import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import { startStandaloneServer } from '@apollo/server/standalone';
import { buildSchema } from '../../src';
import { startUmpire } from '../support/command';
import { ROOT } from '../support/files';
import { client, serve } from '../support/server';

// One plugin records what its hooks get. That must be the same on Umpire as on a stock Apollo Server.

const MODULE = join(ROOT, 'test/support/recording-extension.cjs');
const extension = jest.requireActual(MODULE);
const RANKING = { r: [1, 1, 1, 2, 2, 2, 2, 1] };
const olympiad = (selection: string) =>
  `query Mine($r: [Int!]!) { olympiadAppeals(ranking: $r) { ${selection} } }`;

const REQUESTS: [title: string, query: string, variables?: object][] = [
  ['plain fields', olympiad('quota minimumAppeals provinces { number diplomas }'), RANKING],
  ['lists under lists', olympiad('provinces(limit: 2) { places appealAgainst { name } }'), RANKING],
  ['bad input', olympiad('diplomaCount'), { r: [1] }],
  ['bad input further down', olympiad('quota afterAppeals(against: [9]) { quota }'), RANKING],
  ['a resolver that throws', '{ fails grid }'],
  ['asynchronous resolvers', '{ failsLater later }'],
  ['a syntax error', '{ fails'],
  ['an unknown field', '{ nothing }'],
];

const stops: (() => Promise<void>)[] = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

async function stockApollo({ resolvers, context, plugins }) {
  // Apollo adds its defaults to the list that it is given.
  const server = new ApolloServer({ schema: buildSchema({}, { resolvers }), plugins: [...plugins] });
  const listen = { host: '127.0.0.1', port: 0 };
  const { url } = await startStandaloneServer(server, { listen, context: async ({ req }) => context(req) });
  stops.push(() => server.stop());
  return client(url);
}

/** What the hooks got in three runs of each request: the second and third may be compiled. */
async function record({ post }: ReturnType<typeof client>, headers: object, thread = 'main') {
  const seen = {};
  for (const [title, query, variables] of REQUESTS) {
    for (const run of [1, 2, 3]) {
      const body = JSON.stringify({ query, variables }).padEnd(thread === 'main' ? 0 : 40_000);
      const reply = await post(body, { 'x-team': 'A', ...headers });
      expect(reply.headers.get('x-thread')).toBe(thread);
      seen[`${title}, run ${run}`] = JSON.parse(reply.text).extensions;
    }
  }
  return seen;
}

const FIELDS = { 'x-fields': 'yes' };

test('on the main thread', async () => {
  const expected = await record(await stockApollo(extension), FIELDS);
  expect(Object.values(expected['a resolver that throws, run 1'].fields)[0][1]).toEqual(['No.', null]);
  expect(await record(await serve({}, extension), FIELDS)).toEqual(expected);
});

test('on a worker', async () => {
  const { url } = await startUmpire({ EXTENSION_MODULE: MODULE, WORKER_THREADS: '1' });
  expect(await record(client(url), FIELDS, 'worker')).toEqual(
    await record(await stockApollo(extension), FIELDS),
  );
});

test('compiled, and then with fields watched again', async () => {
  const bare = { ...extension, plugins: [...extension.plugins, ApolloServerPluginCacheControlDisabled()] };
  const [umpire, stock] = [await serve({}, bare), await stockApollo(bare)];
  expect(await record(umpire, {})).toEqual(await record(stock, {}));
  expect(compiledCount()).toBe(6);
  expect(await record(umpire, FIELDS)).toEqual(await record(stock, FIELDS));
});
