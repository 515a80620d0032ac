import 'reflect-metadata';
import { createHash } from 'node:crypto';
import { cacheControlFromInfo } from '@apollo/cache-control-types';
import { ApolloServer } from '@apollo/server';
import responseCachePlugin from '@apollo/server-plugin-response-cache';
import { ApolloServerPluginSchemaReporting } from '@apollo/server/plugin/schemaReporting';
import { printSchema } from 'graphql';
import { Directive, Info, Int, Query, Resolver } from 'type-graphql';
import { buildSchema } from '../../src';
import { sortedRanking } from '../support/random';
import { aliased, codesOf, logLineOf, send, serve, until } from '../support/server';

// Apollo's own plugins and features, as a team would add them.

afterEach(() => jest.restoreAllMocks());

describe('cache control', () => {
  let calls = 0;

  @Resolver()
  class Counted {
    @Query(() => Int) hinted(@Info() info: any) {
      cacheControlFromInfo(info).setCacheHint({ maxAge: 60 });
      return ++calls;
    }
    @Directive('@cacheControl(maxAge: 30)') @Query(() => Int) declared() {
      return ++calls;
    }
    @Query(() => Int) fresh() {
      return ++calls;
    }
  }

  test.each([
    ['hinted', 1, 'max-age=60, public'],
    ['declared', 1, 'max-age=30, public'],
    ['fresh', 3, 'no-store'],
  ])('the response cache calls %s %i times in three requests', async (field, expected, header) => {
    const { ask } = await serve({}, { resolvers: [Counted], plugins: [responseCachePlugin()] });
    calls = 0;
    for (let run = 0; run < 3; run++)
      expect((await ask(`{ ${field} }`)).headers.get('cache-control')).toBe(header);
    expect(calls).toBe(expected);
  });

  test("a GET without a hint keeps Umpire's own lifetime and ETag", async () => {
    const { url } = await serve({ cacheMaxAgeSeconds: 5 }, { resolvers: [Counted], plugins: [{}] });
    const { headers } = await send(`${url}?query={fresh}`, {});
    expect([headers.get('cache-control'), headers.has('etag')]).toEqual(['private, max-age=5', true]);
  });
});

describe("Apollo's reports", () => {
  const KEY = { APOLLO_KEY: 'service:test:key', APOLLO_GRAPH_REF: 'test@current' };

  test('schema reporting publishes the schema', async () => {
    jest.replaceProperty(process, 'env', { ...process.env, ...KEY });
    const reports = [];
    const fetcher = async (_url, { body }) => {
      reports.push(JSON.parse(body).variables);
      const reportSchema = {
        __typename: 'ReportSchemaResponse',
        inSeconds: reports.length - 1,
        withCoreSchema: true,
      };
      return Response.json({ data: { reportSchema } });
    };
    const plugins = [ApolloServerPluginSchemaReporting({ fetcher: fetcher as any, initialDelayMaxMs: 0 })];
    const { close } = await serve({}, { plugins });
    await until(() => reports.length > 1);
    await close();
    expect(reports[1].coreSchema).toBe(printSchema(buildSchema()));
  });

  test("a team's plugin brings back none of Apollo's defaults", async () => {
    const start = jest.spyOn(ApolloServer.prototype, 'start');
    await serve({ explorers: false }, { plugins: [{}] });
    const apollo: any = start.mock.contexts[0];
    const switches = apollo.internals.plugins.filter((plugin) => plugin.__is_disabled_plugin__);
    expect(switches.map((plugin) => plugin.__internal_plugin_id__)).toEqual([
      'InlineTrace',
      'LandingPageDisabled',
      'SchemaReporting',
      'UsageReporting',
    ]);
  });
});

describe('a persisted query', () => {
  const LARGE = { r: sortedRanking(5000) };
  const query = 'query ($r: [Int!]!) { olympiadAppeals(ranking: $r) { provinces { places } } }';

  async function persisted() {
    const server = await serve({ workerThreads: 2 });
    return async (text: string, variables: object, sendsText = false) => {
      const persistedQuery = { version: 1, sha256Hash: createHash('sha256').update(text).digest('hex') };
      const body = { query: sendsText ? text : undefined, variables, extensions: { persistedQuery } };
      const reply = await server.post(JSON.stringify(body));
      return codesOf(reply)?.[0] ?? (await logLineOf(server, reply)).thread;
    };
  }

  test.each([
    ['main', { r: [] }],
    ['worker', LARGE],
  ])('that is registered on the %s thread is found on every thread', async (thread, variables) => {
    const ask = await persisted();
    expect(await ask(query, variables)).toBe('PERSISTED_QUERY_NOT_FOUND');
    expect(await ask(query, variables, true)).toBe(thread);
    // The third has a small body and much work, so it starts again on a worker.
    const others = [{ r: [] }, LARGE, { r: sortedRanking(1500) }, LARGE, LARGE];
    expect(await Promise.all(others.map((each) => ask(query, each)))).toEqual([
      'main',
      ...Array(4).fill('worker'),
    ]);
  });

  test('that is too costly for the main thread is not validated there', async () => {
    const validated = jest.spyOn(jest.requireActual('graphql/validation/validate'), 'validate');
    const costly = `{ ${aliased(2000, '__typename')} }`;
    const ask = await persisted();
    expect([await ask(costly, {}, true), await ask(costly, {})]).toEqual(['worker', 'worker']);
    expect(validated).not.toHaveBeenCalled();
    await ask('{ __typename }', {}, true);
    expect(validated).toHaveBeenCalledTimes(1);
  });
});
