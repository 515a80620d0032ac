import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApolloServerPluginCacheControl } from '@apollo/server/plugin/cacheControl';
import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import { GraphQLError } from 'graphql';
import { buildSchema, buildServer } from '../../src';
import { startUmpire, umpire } from '../support/command';
import { ROOT, scratchFolder } from '../support/files';
import { GATE_EXTENSION, newGate } from '../support/gate';
import { sortedRanking } from '../support/random';
import { client, codesOf, logLineOf, send, serve, until } from '../support/server';

const QUOTA = '{ olympiadAppeals(ranking: [1, 1, 1, 1]) { quota } }';
const throwing = (error: unknown) => async () => {
  throw error;
};
const denied = (http?: object) =>
  new GraphQLError('Who are you?', { extensions: { code: 'UNAUTHENTICATED', http } });

describe.each([
  ['session', (hook) => ({ session: hook })],
  ['context', (hook) => ({ context: hook })],
  ["a plugin's requestDidStart", (hook) => ({ plugins: [{ requestDidStart: hook }] })],
  [
    "a plugin's didResolveOperation",
    (hook) => ({ plugins: [{ requestDidStart: async () => ({ didResolveOperation: hook }) }] }),
  ],
])('an error from %s', (_, extend) => {
  const errors = [{ message: 'Who are you?', extensions: { code: 'UNAUTHENTICATED' } }];

  test('keeps its code, and is a request error', async () => {
    const { ask } = await serve({}, extend(throwing(denied())));
    expect(await ask(QUOTA)).toMatchObject({ status: 400, data: undefined, errors });
    expect(await ask(QUOTA, {}, { accept: 'application/json' })).toMatchObject({ status: 200, errors });
  });

  test('may choose its status and headers', async () => {
    const http = { status: 401, headers: new Map([['www-authenticate', 'Bearer']]) };
    const reply = await (await serve({}, extend(throwing(denied(http))))).ask(QUOTA);
    expect([reply.status, reply.headers.get('www-authenticate'), reply.errors]).toEqual([
      401,
      'Bearer',
      errors,
    ]);
  });

  test.each([
    ['a line break in a header', { headers: new Map([['why', 'a\nb']]) }, 'Invalid character in header'],
    ['a space in the name of a header', { headers: new Map([['a b', 'c']]) }, 'must be a valid HTTP token'],
    ['a header that frames the body', { headers: new Map([['Trailer', 'x']]) }, "the server's own to set"],
    ['headers that are no Map', { headers: { why: 'a' } }, 'must be a Map'],
    ['a status that does not exist', { status: 1000 }, 'from 200 to 599, got 1000'],
  ])('is a logged bug if it has %s', async (_, http, bug) => {
    const server = await serve({}, extend(throwing(denied(http))));
    const reply = await server.ask(QUOTA);
    expect([reply.status, codesOf(reply)]).toEqual([500, ['INTERNAL_SERVER_ERROR']]);
    expect((await logLineOf(server, reply, 'bug')).bug).toContain(bug);
  });

  test('is a logged bug if it is not a GraphQLError', async () => {
    const server = await serve({}, extend(throwing(Object.assign(new Error('secret'), { statusCode: 401 }))));
    const reply = await server.ask(QUOTA);
    expect([reply.status, codesOf(reply), reply.text.includes('secret')]).toEqual([
      500,
      ['INTERNAL_SERVER_ERROR'],
      false,
    ]);
    expect((await logLineOf(server, reply, 'bug')).bug).toContain('secret');
  });
});

test.each(['session', 'context'])('a %s that hangs ends at the deadline', async (hook) => {
  const reply = await (
    await serve({ requestTimeoutMs: 50 }, { [hook]: () => new Promise(() => undefined) })
  ).ask(QUOTA);
  expect([reply.status, codesOf(reply), reply.headers.get('retry-after')]).toEqual([
    503,
    ['OVERLOADED'],
    '1',
  ]);
});

test('an extension may be an instance of a class', async () => {
  class Options {
    settings = { port: 0, logLevel: 'silent' } as const;
    context(): object {
      throw denied();
    }
  }
  const server = await buildServer(new Options());
  const reply = await client(await server.listen()).ask(QUOTA);
  await server.close();
  expect(codesOf(reply)).toEqual(['UNAUTHENTICATED']);
});

test('a request that fails calls its service once, and leaves no trace in a shared context', async () => {
  const fromRanking = jest.fn().mockRejectedValueOnce(denied()).mockResolvedValue({ quota: 7 });
  const shared = {};
  const { ask } = await serve({}, { services: { olympiad: { fromRanking } }, context: () => shared });
  expect([codesOf(await ask(QUOTA)), fromRanking.mock.calls.length]).toEqual([['UNAUTHENTICATED'], 1]);
  expect((await ask(QUOTA)).data).toEqual({ olympiadAppeals: { quota: 7 } });
});

describe('plugins', () => {
  test('may set the status 500 and keep the reply', async () => {
    const willSendResponse = async ({ response }) => void (response.http.status = 500);
    const { ask } = await serve({}, { plugins: [{ requestDidStart: async () => ({ willSendResponse }) }] });
    expect(await ask(QUOTA)).toMatchObject({ status: 500, data: { olympiadAppeals: { quota: 2 } } });
  });

  test('see the headers, the context and the error as thrown, and can log and add to the reply', async () => {
    const cause = new Error('secret');
    const seen = [];
    const plugin = {
      requestDidStart: async ({ request, contextValue, logger }) => ({
        didEncounterErrors: async ({ errors }) => {
          seen.push(request.http.headers.get('team'), contextValue, errors[0].originalError);
          logger.warn('noted');
        },
        willSendResponse: async ({ response }) => {
          response.http.headers.set('vary', 'Team');
          response.body.singleResult.extensions = { team: 'A' };
        },
      }),
    };
    const services = { olympiad: { fromRanking: throwing(cause) } };
    const server = await serve({}, { plugins: [plugin], services, context: () => ({ id: 1 }) });
    const { text, headers } = await server.ask(QUOTA, {}, { team: 'A' });
    expect(seen).toEqual(['A', { id: 1 }, cause]);
    expect([JSON.parse(text).extensions, headers.get('vary')]).toEqual([
      { team: 'A' },
      'Origin, Team, Accept, Accept-Encoding',
    ]);
    expect(server.lines).toContainEqual(expect.objectContaining({ level: 'warn', msg: 'noted' }));
  });

  test('willResolveField sees each field once, also of an operation that is already compiled', async () => {
    const fields = [];
    const willResolveField = ({ info }) => void fields.push(info.fieldName);
    const requestDidStart = async ({ request }) => ({
      executionDidStart: async () => (request.http.headers.has('trace') ? { willResolveField } : {}),
    });
    const { ask } = await serve(
      { maxAnswerBytes: 31 },
      { plugins: [{ requestDidStart }, ApolloServerPluginCacheControlDisabled()] },
    );
    for (const headers of [{}, {}, { trace: '1' }])
      expect((await ask(QUOTA, {}, headers)).errors).toBeUndefined();
    expect(fields).toEqual(['olympiadAppeals', 'quota']);
    expect(codesOf(await ask(QUOTA.replace('quota', 'quota diplomaCount')))).toEqual(['LIMIT_EXCEEDED']);
  });

  test("Apollo's own take the place of Umpire's defaults", async () => {
    const page = { serverWillStart: async () => ({ renderLandingPage: async () => ({ html: 'Ours' }) }) };
    const server = await serve(
      {},
      { plugins: [ApolloServerPluginCacheControl({ defaultMaxAge: 60 }), page] },
    );
    expect((await server.ask(QUOTA)).headers.get('cache-control')).toBe('max-age=60, public');
    expect((await send(server.url, { headers: { accept: 'text/html' } })).text).toBe('Ours');
  });

  test('a header that cannot be sent is a logged bug', async () => {
    const requestDidStart = async ({ response }) => void response.http.headers.set('team', 'Ж');
    const server = await serve({}, { plugins: [{ requestDidStart }] });
    const reply = await server.ask(QUOTA);
    expect([reply.status, codesOf(reply)]).toEqual([500, ['INTERNAL_SERVER_ERROR']]);
    expect((await logLineOf(server, reply, 'bug')).bug).toContain('"team"');
  });

  test('a reply that cannot be written is a logged bug', async () => {
    const willSendResponse = async ({ response }) =>
      void (response.body.singleResult.extensions = { big: 1n });
    const server = await serve({}, { plugins: [{ requestDidStart: async () => ({ willSendResponse }) }] });
    const reply = await server.ask(QUOTA);
    expect([reply.status, reply.errors[0].message]).toEqual([500, 'Internal server error']);
    expect((await logLineOf(server, reply, 'bug')).bug).toContain('BigInt');
  });
});

describe('a wrong option is refused', () => {
  test.each([
    [
      { plugin: [] },
      'There is no option "plugin". Use settings, log, session, services, context, plugins, resolvers, globalMiddlewares and authChecker.',
    ],
    [{ plugins: {} }, 'plugins must be a list of objects, got an object.'],
    [
      { plugins: [{}, () => ({})] },
      'plugins must be a list of objects, got a list of objects and functions.',
    ],
    [{ context: { user: 1 } }, 'context must be a function, got an object.'],
    [{ services: { drafts: {} } }, 'There is no option "drafts". Use draft, rps and olympiad.'],
    [{ services: async () => ({}) }, 'services must be an object, got a promise.'],
    [{ services: () => undefined }, 'services must be an object, got nothing.'],
    [
      { settings: { extensionModule: 'a.js' }, plugins: [] },
      'plugins cannot be given beside extensionModule. Move it into that module.',
    ],
  ])('by buildServer: %#', async (options: any, message) => {
    await expect(buildServer(options)).rejects.toThrow(new Error(message));
  });

  test.each([
    [
      { limit: true },
      'There is no option "limit". Use limits, resolvers, globalMiddlewares and authChecker.',
    ],
    [
      { limits: { maxQueryTokens: 5 } },
      'There is no option "maxQueryTokens". Use maxPlayers, maxRounds, maxParticipants, maxWork and maxAnswerBytes.',
    ],
    [{ limits: { maxWork: 0 } }, 'maxWork must be a whole number from 1 to 2,147,483,647, got "0".'],
  ])('by buildSchema: %j', (options: any, message) => {
    expect(() => buildSchema({}, options)).toThrow(new Error(message));
  });
});

describe('EXTENSION_MODULE', () => {
  function folderWith(name: string, code: string) {
    const folder = scratchFolder();
    writeFileSync(join(folder, name), code);
    return folder;
  }

  test('runs on every thread, with one context a request, and its plugins are stopped', async () => {
    const folder = folderWith(
      'mine.mjs',
      `import { threadId } from 'node:worker_threads';
      import graphql from ${JSON.stringify(require.resolve('graphql', { paths: [ROOT] }))};
      export default {
        context({ headers }) {
          if (!headers.percent) throw new graphql.GraphQLError('No.', { extensions: { code: 'NO', http: { status: 401 } } });
          return { percent: Number(headers.percent), madeOn: threadId, live: headers.live && (() => 1) };
        },
        services: ({ olympiad }) => ({
          olympiad: { ...olympiad, fromRanking: async (request, { percent }) => olympiad.fromRanking({ ...request, diplomaPercent: percent }) },
        }),
        plugins: [{
          serverWillStart: async ({ logger }) => {
            setTimeout(() => logger.info('idle ' + threadId), 200);
            return { serverWillStop: async () => logger.info('stopped ' + threadId) };
          },
          requestDidStart: async ({ contextValue, response }) => void response.http.headers.set('threads', [contextValue.madeOn, threadId].join()),
        }],
      };`,
    );
    const { url, output, stop } = await startUmpire(
      { EXTENSION_MODULE: './mine.mjs', WORKER_THREADS: '1' },
      { cwd: folder },
    );
    const ask = async (provinces: number, headers: object) => {
      const query = 'query ($r: [Int!]!) { olympiadAppeals(ranking: $r) { quota provinces { places } } }';
      const reply = await client(url).ask(query, { r: sortedRanking(provinces) }, headers);
      return reply.errors
        ? [reply.status, codesOf(reply)]
        : [reply.data.olympiadAppeals.quota, reply.headers.get('threads')];
    };
    await until(() => output.stdout.includes('idle 1'));

    expect(await ask(10, { percent: '25' })).toEqual([10, '0,0']);
    expect(await ask(5000, { percent: '25' })).toEqual([5000, '1,1']);
    // A small body with much work starts on the main thread, and a plain context goes with it to the worker.
    expect(await ask(1500, { percent: '25' })).toEqual([1500, '0,1']);
    expect(await ask(1500, { percent: '25', live: 'yes' })).toEqual([1500, '1,1']);
    for (const provinces of [10, 5000]) expect(await ask(provinces, {})).toEqual([401, ['NO']]);
    expect(await stop()).toBe(0);
    expect(output.stdout.match(/stopped \d/g).sort()).toEqual(['stopped 0', 'stopped 1']);
  });

  test('with workers, a small request whose code hangs ends at the deadline too', async () => {
    const env = { EXTENSION_MODULE: GATE_EXTENSION, WORKER_THREADS: '1', REQUEST_TIMEOUT_MS: '200' };
    const reply = await client((await startUmpire(env)).url).ask(QUOTA, {}, newGate().headers);
    expect([reply.status, codesOf(reply)]).toEqual([503, ['OVERLOADED']]);
  });

  test('the command exits on SIGTERM though the module holds a timer', async () => {
    const cwd = folderWith('mine.cjs', 'setInterval(() => 1, 1000); module.exports = {};');
    const { stop } = await startUmpire({ EXTENSION_MODULE: 'mine.cjs', WORKER_THREADS: '1' }, { cwd });
    expect(await stop()).toBe(0);
  });

  test.each([
    ['throws on the main thread', 'if (isMainThread) throw new Error("No disk.")', 'No disk.'],
    ['throws on a worker', 'if (!isMainThread) throw new Error("No disk.")', 'No disk.'],
    [
      'hangs',
      'await new Promise(() => setInterval(() => 1, 1000))',
      'It took over the 500 ms that REQUEST_TIMEOUT_MS allows.',
    ],
  ])('a serverWillStop that %s is one clear line', async (_, code, reason) => {
    const cwd = folderWith(
      'mine.cjs',
      `const { isMainThread } = require('node:worker_threads');
      module.exports = { plugins: [{ serverWillStart: async () => ({ async serverWillStop() { ${code} } }) }] };`,
    );
    const env = { EXTENSION_MODULE: 'mine.cjs', WORKER_THREADS: '1', REQUEST_TIMEOUT_MS: '500' };
    const { stop, output } = await startUmpire(env, { cwd });
    expect([await stop(), output.stderr.split('\n').slice(2)]).toEqual([
      1,
      [`error: A plugin failed to stop. ${reason}`, ''],
    ]);
  });

  test('one that fails only on the workers stops the start', () => {
    const cwd = folderWith(
      'mine.cjs',
      'setInterval(() => 1, 1000); if (!require("node:worker_threads").isMainThread) throw new Error("Not here.");',
    );
    const { status, stderr } = umpire([], { env: { EXTENSION_MODULE: 'mine.cjs', PORT: '0' }, cwd });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: .* failed on a worker thread.*Not here.\n$/),
    ]);
  });

  test.each([
    ['other.cjs', '', 'Cannot find module'],
    [
      'mine.cjs',
      'Object.defineProperty(exports, "__esModule", { value: true }); exports.default = { contxt() {} };',
      'There is no option "contxt".',
    ],
    [
      'mine.cjs',
      'exports.__esModule = true; exports.context = () => ({});',
      'Its default export must be an object, got nothing.',
    ],
  ])('one that cannot be used is one clear line: %#', (name, code, reason) => {
    const { status, stderr } = umpire([], {
      env: { EXTENSION_MODULE: 'mine.cjs' },
      cwd: folderWith(name, code),
    });
    expect([status, stderr.split('\n')]).toEqual([
      1,
      [expect.stringMatching(/^error: Cannot load the extension module .*mine.cjs\./), ''],
    ]);
    expect(stderr).toContain(reason);
  });
});
