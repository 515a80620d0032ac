import { join } from 'node:path';
import { satisfies } from 'semver';
import { blocksOf } from '../support/docs';
import { ROOT } from '../support/files';
import { deadLinks } from '../support/links';
import { sortedRanking } from '../support/random';
import { codesOf, PLAYER, send } from '../support/server';
import { createHost } from './host';

// A real project that installs the tarball. Its code is the examples in these pages, and the files below.

const PAGES = ['docs/extending.md', 'docs/embedding.md', 'docs/plugins.md'];
const COMMAND = 'node_modules/umpire-graphql/dist/cli/main.js';
const olympiad = (selection: string) =>
  `query ($r: [Int!]!) { olympiadAppeals(ranking: $r) { ${selection} } }`;
const EVERY_SET = [olympiad('provinces { appealAgainst { number } }'), { r: sortedRanking(10_000) }] as const;

const TYPED_HOST = `
import type { ApolloServerPlugin } from '@apollo/server';
import { ApolloServerPluginCacheControl } from '@apollo/server/plugin/cacheControl';
import { buildSchema, buildServer, type Olympiad, type Server, type Services, type Settings } from 'umpire-graphql';

interface Context { user: string }
const plugin: ApolloServerPlugin<Context> = { requestDidStart: async ({ contextValue }) => void contextValue.user };
const settings: Partial<Settings> = { extensionModule: './mine.js' };
const wrap = ({ olympiad }: Services): Partial<Services> => ({
  olympiad: { ...olympiad, fromText: async (request, context): Promise<Olympiad> => olympiad.fromText(request, context) },
});

export const build = (): Promise<Server>[] => [
  buildServer({ settings }),
  buildServer({ services: wrap }),
  buildServer({ context: () => ({ user: 'a' }), plugins: [plugin, ApolloServerPluginCacheControl()] }),
  buildServer({
    context: async ({ headers }) => ({ user: String(headers.user) }),
    services: ({ rps }) => ({ rps: { ...rps, score: (request, context) => rps.score({ ...request, names: [context.user] }, context) } }),
    plugins: [{ requestDidStart: async ({ contextValue }) => void contextValue.user.length }],
  }),
  // @ts-expect-error There is no such option.
  buildServer({ plugin: [] }),
  // @ts-expect-error A service must return its answer.
  buildServer({ services: ({ rps }) => ({ rps: { ...rps, score: () => 1 } }) }),
];
export const schema = () => buildSchema(wrap, { limits: { maxWork: 1000 } });
`;

const host = createHost();
/** The oldest that Umpire takes. The other tests and the checks of an install have the newest. */
const graphql = '16.12.0';

describe(`a host with graphql ${graphql}`, () => {
  const examples = PAGES.flatMap((page) => blocksOf(page, 'ts')).map(({ code }) => [
    /^\/\/ (\S+)/.exec(code)[1],
    code,
  ]);

  beforeAll(() => {
    host.install(graphql);
    for (const [file, code] of examples) host.write(file, code);
    const [, mounted] = examples.find(([file]) => file === 'express.ts');
    host.write(
      'parsed.ts',
      mounted.replace("app.use('/api'", "app.use(express.json({ limit: '20mb' }));\n$&"),
    );
    for (const extension of ['mts', 'cts']) host.write(`typed.${extension}`, TYPED_HOST);
    host.write(
      'guards.ts',
      `import type { AuthChecker, MiddlewareFn } from 'type-graphql';
      import type { Extension } from 'umpire-graphql';
      type Context = { id: number };
      export const guard = (authChecker: AuthChecker<Context>, middleware: MiddlewareFn<Context>): Extension<Context> =>
        ({ authChecker, globalMiddlewares: [middleware, ({ context }, next) => (context.id.toFixed(), next())] });`,
    );
    const [, tracing] = examples.find(([file]) => file === 'tracing.cts');
    host.write(
      'in-memory.cts',
      `${tracing.replaceAll('ConsoleSpanExporter', 'InMemorySpanExporter')} export { exporter };`,
    );
    host.write(
      'spans.cjs',
      `const { exporter } = require('./in-memory.cjs');
      async function willSendResponse({ response }) {
        response.body.singleResult.extensions = exporter.getFinishedSpans().map(({ name, status }) => [name, status.code]);
        exporter.reset();
      }
      // Without cache control, so that only the instrumentation keeps the operation from being compiled.
      const { ApolloServerPluginCacheControlDisabled } = require('@apollo/server/plugin/disabled');
      module.exports = { plugins: [ApolloServerPluginCacheControlDisabled(), { requestDidStart: async () => ({ willSendResponse }) }] };`,
    );
    host.write('label-too.cts', examples[0][1]);
    const compilerOptions = {
      strict: true,
      module: 'node16',
      target: 'es2022',
      types: ['node'],
      experimentalDecorators: true,
      emitDecoratorMetadata: true,
      // TypeGraphQL's own types import class-validator.
      skipLibCheck: true,
    };
    host.write('tsconfig.json', JSON.stringify({ compilerOptions }));
    // This fails every test if the examples or the typed host do not type-check.
    host.run(process.execPath, 'node_modules/typescript/bin/tsc');
    const strictly = [
      '--ignoreConfig',
      '--noEmit',
      '--strict',
      '--module',
      'node16',
      'typed.mts',
      'typed.cts',
    ];
    host.run(process.execPath, 'node_modules/typescript/bin/tsc', ...strictly);
  }, 600_000);

  test('has one copy of graphql, and the command works', () => {
    const copies = JSON.parse(host.run('npm', 'query', '#graphql'));
    expect(copies.map(({ version }) => satisfies(version, graphql))).toEqual([true]);
    host.write('round.txt', '1 2 2 1');
    expect(host.run(process.execPath, COMMAND, 'solve', 'rps', 'round.txt')).toBe('0 0 2\n');
  });

  test('has the docs, and every file that they link to', () => {
    expect(deadLinks(join(host.cwd, 'node_modules/umpire-graphql'))).toEqual([]);
  });

  test.each([
    ['label.js', 0],
    ['label-too.cjs', 0],
    ['winners.js', 1],
  ])('%s answers as the page shows, on both kinds of thread', async (EXTENSION_MODULE, block) => {
    const { post } = await host.start(COMMAND, '/graphql', { EXTENSION_MODULE });
    const { code, json } = blocksOf(PAGES[0], 'graphql')[block];
    for (const padding of [0, 0, 40_000, 40_000])
      expect(JSON.parse((await post(JSON.stringify({ query: code }) + ' '.repeat(padding))).text)).toEqual(
        json,
      );
  });

  test('the token check turns requests away, and the limits still hold behind it', async () => {
    const { ask, origin } = await host.start(COMMAND, '/graphql', {
      EXTENSION_MODULE: 'token.js',
      API_TOKEN: 'abc',
    });
    for (const r of [[], sortedRanking(10_000)]) {
      const refused = await ask(olympiad('quota'), { r }, { authorization: 'Bearer abd' });
      expect([refused.status, codesOf(refused)]).toEqual([401, ['UNAUTHENTICATED']]);
      const { data } = await ask(olympiad('quota'), { r }, { authorization: 'Bearer abc' });
      expect(data).toEqual({ olympiadAppeals: { quota: r.length / 2 } });
    }
    expect(codesOf(await ask(...EVERY_SET, { authorization: 'Bearer abc' }))).toEqual(['LIMIT_EXCEEDED']);
    expect((await fetch(`${origin}/healthz`)).status).toBe(200);
  });

  test("the rubric is the team's, and bad input is still bad input", async () => {
    host.write('rubrics.json', JSON.stringify({ giants: { heightCm: { low: 235, high: 250 } } }));
    const { ask } = await host.start(COMMAND, '/graphql', { EXTENSION_MODULE: 'rubric.js' });
    const grade = (team: string, player: object, count = 1) =>
      ask(
        'query ($p: [DraftPlayerInput!]!) { draftCategory(players: $p) { players(limit: 1) { category } } }',
        { p: Array(count).fill(player) },
        { 'x-team': team },
      );
    for (const count of [1, 2000]) {
      expect((await grade('others', PLAYER, count)).data.draftCategory.players).toEqual([
        { category: 'UNICORN' },
      ]);
      expect((await grade('giants', PLAYER, count)).data.draftCategory.players).toEqual([
        { category: 'FIRST_ROUND' },
      ]);
      expect(codesOf(await grade('giants', { ...PLAYER, heightCm: 81 }, count))).toEqual(['BAD_USER_INPUT']);
    }
  });

  test.each(['express.js', 'parsed.js', 'fastify.js'])(
    '%s serves every route, with limits, workers and the user, and stops',
    async (script) => {
      const { ask, post, origin, stop } = await host.start(script, '/api/graphql');
      const headers = { 'x-user': 'a' };
      const get = (path: string) => send(origin + path, { headers, redirect: 'manual' });
      expect((await ask('{ __typename }')).status).toBe(401);
      for (const bytes of [0, 40_000])
        expect((await post('{"query":"{ whoAmI }"}'.padEnd(bytes), headers)).data).toEqual({ whoAmI: 'a' });
      const names = ['é😀', 'b', 'c'];
      const game = await ask(
        'query ($names: [String!]) { rpsTournament(rounds: [], names: $names) { players { name } } }',
        { names },
        headers,
      );
      expect(game.data.rpsTournament.players.map(({ name }) => name)).toEqual(names);
      expect((await post('{\n  "query": "{ __typename }"\n}', headers)).data).toEqual({
        __typename: 'Query',
      });
      expect((await get('/api/graphql?query={__typename}')).data).toEqual({ __typename: 'Query' });

      expect((await ask(olympiad('quota'), EVERY_SET[1], headers)).data).toEqual({
        olympiadAppeals: { quota: 20_000 },
      });
      expect(codesOf(await ask(...EVERY_SET, headers))).toEqual(['LIMIT_EXCEEDED']);
      for (const [unused, status] of [
        [`"${'x'.repeat(17 * 2 ** 20)}"`, 413],
        ['['.repeat(20_000) + ']'.repeat(20_000), 400],
      ]) {
        const reply = await post(`{"query":"{ __typename }","variables":{"unused":${unused}}}`, headers);
        expect([reply.status, codesOf(reply)]).toEqual([status, ['LIMIT_EXCEEDED']]);
      }

      expect((await get('/api/metrics')).text).toContain('status="200",thread="worker"');
      for (const path of ['healthz', 'readyz', 'graphiql', 'graphiql/start.js', 'app'])
        expect((await get(`/api/${path}`)).status).toBe(200);
      for (const path of script === 'fastify.js' ? ['/api/'] : ['/api', '/api/'])
        expect(new URL((await get(path)).headers.get('location'), origin + path).pathname).toBe(
          '/api/graphql',
        );
      expect(await stop()).toBe(0);
    },
  );

  test('OpenTelemetry gets the spans of every run on both kinds of thread, with a failed resolver marked', async () => {
    const { post } = await host.start(['--require', './in-memory.cjs', COMMAND], '/graphql', {
      EXTENSION_MODULE: 'spans.cjs',
    });
    const [UNSET, ERROR] = [0, 2];
    for (const bytes of [0, 40_000]) {
      for (const [r, spans] of [
        ...Array(3).fill([
          [1, 1, 1, 1],
          [
            ['olympiadAppeals', UNSET],
            ['olympiadAppeals.provinces', UNSET],
          ],
        ]),
        [[1], [['olympiadAppeals', ERROR]]],
      ]) {
        const reply = await post(
          JSON.stringify({ query: olympiad('provinces { places }'), variables: { r } }).padEnd(bytes),
        );
        expect(JSON.parse(reply.text).extensions).toEqual(
          expect.arrayContaining([
            ['query', UNSET],
            ...spans.map(([path, code]) => [`graphql.resolve ${path}`, code]),
          ]),
        );
      }
    }
  });

  test('the response cache answers a repeated request, but only for the same user', async () => {
    const { ask } = await host.start(COMMAND, '/graphql', { EXTENSION_MODULE: 'cache.js' });
    const seen = [];
    for (const authorization of ['Ann', 'Ann', 'Bo']) {
      const { headers } = await ask(olympiad('quota'), { r: [1, 1, 1, 1] }, { authorization });
      seen.push([headers.has('age'), headers.get('cache-control')]);
    }
    expect(seen).toEqual([false, true, false].map((isCached) => [isCached, 'no-store']));
  });

  test('the script judges a workbook as the command does, and says what is wrong with a table', () => {
    const workbook = join(ROOT, 'test/fixtures/results.xlsx');
    const appeals = host
      .run(process.execPath, 'judge.js', workbook)
      .replace(/^.* /gm, '')
      .replaceAll('null', '-1');
    expect(appeals).toBe(host.run(process.execPath, COMMAND, 'solve', 'olympiad', workbook));
    host.write('bad.csv', 'Team,Score\nA,x1');
    expect(() => host.run(process.execPath, 'judge.js', 'bad.csv')).toThrow(/must be a number/);
  });

  test("the host's own Apollo Server gets the answers, the codes and the limits", async () => {
    const { ask } = await host.start('apollo.js', '/');
    expect((await ask(olympiad('minimumAppeals'), { r: [1, 1, 1, 2, 2, 2, 2, 1] })).data).toEqual({
      olympiadAppeals: { minimumAppeals: [null, 1] },
    });
    expect(codesOf(await ask(olympiad('quota'), { r: [1] }))).toEqual(['BAD_USER_INPUT']);
    const refused = await ask(olympiad('provinces { appealAgainst { number } }'), { r: sortedRanking(5000) });
    expect([codesOf(refused), refused.data]).toEqual([['LIMIT_EXCEEDED'], { olympiadAppeals: null }]);
  });

  test('schema.graphql composes into a supergraph', () => {
    const supergraph = host.run(process.execPath, 'compose.js');
    expect(supergraph).toMatch(/\): Olympiad @join__field\(graph: UMPIRE\)/);
    expect(supergraph).toContain('teams: [String!]! @join__field(graph: TEAMS)');
  });

  test("a host's own TypeGraphQL schema, with @Authorized(), lives beside Umpire's", () => {
    host.write(
      'beside.cjs',
      `const { buildSchema } = require('umpire-graphql');
      const { Authorized, buildSchemaSync, Query, Resolver } = require('type-graphql');
      class Mine { mine() {} }
      for (const decorate of [Authorized(), Query(() => String)]) decorate(Mine.prototype, 'mine', {});
      Resolver()(Mine);
      const schemas = [buildSchema(), buildSchemaSync({ resolvers: [Mine], authChecker: () => true }), buildSchema()];
      console.log(schemas.map((schema) => 'mine' in schema.getQueryType().getFields()).join());`,
    );
    expect(host.run(process.execPath, 'beside.cjs')).toBe('false,true,false\n');
  });
});
