import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isPlainData } from '../../src/server/plain-data';
import { ROOT, scratchFolder } from '../support/files';
import { sortedRanking } from '../support/random';
import { codesOf, logLineOf, send, serve } from '../support/server';

const QUOTA = '{ olympiadAppeals(ranking: [1, 1, 1, 1]) { quota } }';

/** A host with a worker, which prints each reply's quota and thread. Jest itself cannot load an extension module. */
const HOST = `
const lines = [];
let sessions = 0;
const server = await require(process.argv[1]).buildServer({
  settings: { port: 0, workerThreads: 1, extensionModule: 'mine.cjs' },
  session: async ({ headers }) => (sessions++, { user: { percent: Number(headers.percent) } }),
  log: { write: (line) => lines.push(JSON.parse(line)) },
});
const url = await server.listen();
const quotas = [];
for (const body of JSON.parse(fs.readFileSync(0))) {
  const reply = await fetch(url, { method: 'POST', body, headers: { 'content-type': 'application/json', percent: '25' } });
  quotas.push((await reply.json()).data.olympiadAppeals.quota);
}
await server.close();
console.log(JSON.stringify({ quotas, threads: lines.flatMap(({ thread }) => thread ?? []), sessions }));`;

test.each([
  ['is the context', '', 'context.session.user.percent'],
  [
    'reaches the context',
    'context: ({ session }) => ({ user: session.user, live() {} }),',
    'context.user.percent',
  ],
])('a session is made once a request, and %s on every thread', (_, context, percent) => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'mine.cjs'),
    `module.exports = { ${context} services: ({ olympiad }) => ({ olympiad: { ...olympiad,
      fromRanking: (request, context) => olympiad.fromRanking({ ...request, diplomaPercent: ${percent} }) } }) };`,
  );
  const query = 'query ($r: [Int!]!) { olympiadAppeals(ranking: $r) { quota provinces { places } } }';
  // The second starts on the main thread, and again on the worker.
  const quotas = [10, 1500, 5000];
  const input = JSON.stringify(
    quotas.map((n) => JSON.stringify({ query, variables: { r: sortedRanking(n) } })),
  );
  const output = execFileSync(process.execPath, ['-e', `(async () => { ${HOST} })()`, ROOT], { cwd, input });
  expect(JSON.parse(String(output))).toEqual({ quotas, threads: ['main', 'worker', 'worker'], sessions: 3 });
});

test('a reply by GET is private, since it may depend on the session', async () => {
  const { url } = await serve({ cacheMaxAgeSeconds: 5 }, { session: () => undefined });
  expect((await send(`${url}?query=${QUOTA}`, {})).headers.get('cache-control')).toBe('private, max-age=5');
});

test('a session that is not plain data is a logged bug, for a small request too', async () => {
  class User {}
  const server = await serve({}, { session: () => ({ user: new User() }) });
  const reply = await server.ask(QUOTA);
  expect([reply.status, codesOf(reply)]).toEqual([500, ['INTERNAL_SERVER_ERROR']]);
  expect((await logLineOf(server, reply, 'bug')).bug).toContain('session must return plain data');
});

test('plain data is what crosses to another thread unchanged', () => {
  const circle: any = {
    at: new Date(),
    roles: new Set(['a']),
    by: new Map([[1, [2n]]]),
    bare: Object.create(null),
  };
  circle.self = circle;
  expect([circle, null, undefined, 'a'].filter((value) => !isPlainData(value))).toEqual([]);
  const others = [
    () => 1,
    Symbol(),
    { [Symbol()]: 1 },
    new URL('a:b'),
    new Error('a'),
    new Proxy({}, {}),
    new (class Roles extends Set {})(),
    Object.assign(new Set(), { isBanned: true }),
    Object.defineProperty({}, 'isBanned', { value: true }),
  ];
  expect(
    others
      .flatMap((value) => [value, [value], new Map([[1, { value }]])])
      .filter((value) => isPlainData(value)),
  ).toEqual([]);
});
