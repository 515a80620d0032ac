import { createHash } from 'node:crypto';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { codesOf, GRAPHQL_TYPE, send, serve, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await serve()));

const get = (parameters: Record<string, string>, headers = {}) =>
  send(`${server.url}?${new URLSearchParams(parameters)}`, { headers });

test('all 61 audits of GraphQL over HTTP pass', async () => {
  const results = await auditServer({ url: server.url });
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
  expect(results).toHaveLength(61);
});

test('a query by GET needs no header, and a browser gets its answer, not a page', async () => {
  const parameters = {
    query: 'query ($r: [Int!]!) { olympiadAppeals(ranking: $r) { quota } }',
    variables: '{"r":[1,1,1,1]}',
  };
  for (const headers of [{}, { accept: 'text/html,*/*;q=0.8' }])
    expect((await get(parameters, headers)).data).toEqual({ olympiadAppeals: { quota: 2 } });
});

test('empty variables, operationName and extensions count as absent', async () => {
  const parameters = { query: '{ __typename }', variables: '', operationName: '', extensions: '' };
  for (const reply of [await get(parameters), await server.post(JSON.stringify(parameters))])
    expect(reply.text).toBe('{"data":{"__typename":"Query"}}');
});

test.each([
  [`${GRAPHQL_TYPE};q=0.5, application/json`, 'application/json'],
  [`application/json;q=0.9, ${GRAPHQL_TYPE}`, GRAPHQL_TYPE],
  [`application/json, ${GRAPHQL_TYPE}`, GRAPHQL_TYPE],
  [`${GRAPHQL_TYPE};q=0, */*`, 'application/json'],
  ['application/json;q=0, */*', GRAPHQL_TYPE],
  ['*/*', 'application/json'],
])('Accept: %s gets %s', async (accept, type) => {
  const { headers } = await server.ask('{ __typename }', {}, { accept });
  expect(headers.get('content-type')).toBe(`${type}; charset=utf-8`);
});

test('HEAD gets the headers of a GET', async () => {
  const url = `${server.url}?query={__typename}`;
  const [head, whole] = [await send(url, { method: 'HEAD' }), await send(url, {})];
  expect([head.status, head.text]).toEqual([200, '']);
  for (const name of ['content-type', 'content-length', 'etag'])
    expect(head.headers.get(name)).toBe(whole.headers.get(name) ?? 'missing');
});

describe('caching', () => {
  const ANSWERED = '/graphql?query={__typename}';
  const cacheControlOf = async ({ origin }: TestServer, path: string, init = {}) =>
    (await send(origin + path, init)).headers.get('cache-control');

  test.each([ANSWERED, '/graphiql/start.js'])('a 304 for %s has no Content-Length', async (path) => {
    const etag = (await send(server.origin + path, {})).headers.get('etag');
    const headers = { 'if-none-match': etag, 'cache-control': 'max-age=0' };
    for (const method of ['GET', 'HEAD']) {
      const reply = await send(server.origin + path, { method, headers });
      expect([reply.status, reply.headers.get('content-length')]).toEqual([304, null]);
    }
  });

  test('a successful GET can be revalidated by its ETag', async () => {
    const etag = (await get({ query: '{ __typename }' })).headers.get('etag');
    const again = await get({ query: '{ __typename }' }, { 'if-none-match': `"other", ${etag}` });
    expect([again.status, again.text, again.headers.get('etag')]).toEqual([304, '', etag]);
    expect((await get({ query: '{ a: __typename }' }, { 'if-none-match': etag })).status).toBe(200);
    expect(await cacheControlOf(server, ANSWERED)).toBe('private, no-cache');
  });

  test('a setting lets caches keep it, but shared ones only where it is the same for everyone', async () => {
    const settings = { cacheMaxAgeSeconds: 60 };
    const [open, personal] = [await serve(settings), await serve(settings, { context: () => ({}) })];
    expect([
      await cacheControlOf(open, ANSWERED),
      await cacheControlOf(open, ANSWERED, { headers: { authorization: 'Bearer x' } }),
      await cacheControlOf(open, ANSWERED, { headers: { cookie: 'user=x' } }),
      await cacheControlOf(personal, ANSWERED),
      await cacheControlOf(await serve(settings, { plugins: [{}] }), ANSWERED),
    ]).toEqual(['public, max-age=60', ...Array(4).fill('private, max-age=60')]);
  });

  test('no other reply of the API may be kept, and every page says how it may be', async () => {
    const open = await serve({ cacheMaxAgeSeconds: 60 });
    for (const path of [
      '/graphql?query={olympiadAppeals(ranking:[1]){quota}}',
      '/graphql?query={',
      `/graphql?query=${'x'.repeat(20_000)}`,
      '/%zz',
      '/elsewhere',
      '/readyz',
      '/metrics',
    ])
      expect([path, await cacheControlOf(open, path)]).toEqual([path, 'no-store']);
    expect((await open.ask('{ __typename }')).headers.get('cache-control')).toBe('no-store');
    for (const path of ['/graphql', '/app', '/graphiql'])
      expect(await cacheControlOf(open, path, { headers: { accept: 'text/html' } })).toMatch(/^no-/);
  });
});

test('a persisted query misses, is registered, and then hits', async () => {
  const query = '{ persisted: __typename }';
  const extensions = {
    persistedQuery: { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') },
  };
  const byHash = () => get({ extensions: JSON.stringify(extensions) });
  expect(codesOf(await byHash())).toEqual(['PERSISTED_QUERY_NOT_FOUND']);
  await server.post(JSON.stringify({ query, extensions }));
  expect((await byHash()).data).toEqual({ persisted: 'Query' });
});

test.each([
  ['bad JSON', '{"query":', {}, 400, /valid JSON/],
  ['a batch', '[{"query":"{__typename}"}]', {}, 400, /Batched requests are not supported/],
  ['bytes that are not UTF-8', Buffer.from('{"query":"\xff"}', 'latin1'), {}, 400, /UTF-8/],
  [
    'a wrong hash',
    '{"query":"{a}","extensions":{"persistedQuery":{"version":1,"sha256Hash":"0"}}}',
    {},
    400,
    /sha/,
  ],
  [
    'a hash that is no string',
    '{"extensions":{"persistedQuery":{"version":1,"sha256Hash":{"toString":0}}}}',
    {},
    400,
    /string/,
  ],
  ['a form', 'query=x', { 'content-type': 'application/x-www-form-urlencoded' }, 415, /application\/json/],
  ['another charset', '{}', { 'content-type': 'application/json; charset=latin1' }, 415, /UTF-8/],
  ['a body in Brotli', '{}', { 'content-encoding': 'br' }, 415, /compressed with gzip/],
  ['an unknown Accept', '{"query":"{__typename}"}', { accept: 'text/xml' }, 406, /Accept/],
])('%s is a BAD_REQUEST whatever the client accepts', async (_, body, headers, status, message) => {
  const reply = await server.post(body, { accept: 'application/json', ...headers });
  expect([reply.status, reply.errors]).toEqual([
    status,
    [{ message: expect.stringMatching(message), extensions: { code: 'BAD_REQUEST' } }],
  ]);
});

test.each([
  ['PUT', '/graphql', 405],
  ['GET', '/elsewhere', 404],
  ['GET', '/%zz', 400],
  ['GET', '/graphql?query=%ff', 400],
  ['GET', `/graphql?query=${'x'.repeat(20_000)}`, 431],
])('%s of address %# is a coded error too', async (method, path, status) => {
  const reply = await send(server.origin + path, { method });
  expect([reply.status, codesOf(reply)]).toEqual([status, ['BAD_REQUEST']]);
});

test('large replies are compressed, in an encoding that the client takes', async () => {
  const ask = (encoding: string, query = getIntrospectionQuery()) =>
    server.ask(query, {}, { 'accept-encoding': encoding });
  const plain = await ask('identity');
  expect(plain.headers.get('content-encoding')).toBeNull();
  for (const [accepted, encoding] of [
    ['gzip', 'gzip'],
    ['gzip;q=0, br', 'br'],
  ]) {
    const { headers, text } = await ask(accepted);
    expect([headers.get('content-encoding'), text]).toEqual([encoding, plain.text]);
    expect(Number(headers.get('content-length'))).toBeLessThan(text.length / 3);
    expect(headers.get('vary')).toBe('Origin, Accept, Accept-Encoding');
  }
  expect((await ask('gzip', '{ __typename }')).headers.get('content-encoding')).toBeNull();
});

test('CORS allows the configured origins and no others', async () => {
  const allows = async ({ url }: TestServer, origin: string) => {
    const headers = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type',
    };
    return (await fetch(url, { method: 'OPTIONS', headers })).headers.has('access-control-allow-origin');
  };
  const origins = [
    'https://studio.apollographql.com',
    'http://localhost:5173',
    'http://localhost.example.com',
    'https://app.example.com',
  ];
  const allowedBy = (target: TestServer) => Promise.all(origins.map((origin) => allows(target, origin)));
  expect(await allowedBy(server)).toEqual([true, true, false, false]);
  expect(await allowedBy(await serve({ corsOrigins: ['https://app.example.com'] }))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(await allowedBy(await serve({ corsOrigins: ['*'] }))).toEqual([true, true, true, true]);
  expect(await allowedBy(await serve({ corsOrigins: [] }))).toEqual([false, false, false, false]);
});

describe('the explorers', () => {
  const open = (url: string) => send(url, { headers: { accept: 'text/html,*/*;q=0.8' } });

  test('a browser gets Sandbox, with the example and its variables', async () => {
    const { text } = await open(server.url);
    const { initialState } = JSON.parse(/embeddedSandboxConfig = (.*);/.exec(text)[1]);
    expect(Object.keys((await server.ask(initialState.document, initialState.variables)).data)).toEqual([
      'draftCategory',
      'rpsTournament',
      'olympiadAppeals',
    ]);
  });

  test.each([
    ['/app', 'app/'],
    ['/app/', './'],
    ['/graphiql', 'graphiql/'],
    ['/graphiql/', './'],
  ])('%s is a page whose assets are relative and local', async (path, base) => {
    const { status, text } = await open(server.origin + path);
    expect([status, text]).toEqual([200, expect.stringContaining(`<base href="${base}" />`)]);
    const assets = [...text.matchAll(/(?:src|stylesheet".*? href)="([^"]+)"/g)].map(([, address]) => address);
    expect(assets.filter((address) => !/^(\.\/)?[\w-]+[./]/.test(address))).toEqual([]);
    const replies = assets.map((address) => open(new URL(address, new URL(base, server.origin + path)).href));
    expect(new Set((await Promise.all(replies)).map((reply) => reply.status))).toEqual(new Set([200]));
  });

  test.each(['app/assets/none.js', 'app/assets/..%2F..%2Freact.js', 'graphiql/..%2Fdist%2Findex.js'])(
    '%s is not served',
    async (path) => {
      expect((await open(`${server.origin}/${path}`)).status).toBe(404);
    },
  );

  test.each([
    ['{ olympiadAppeal }', {}, 'olympiadAppeals'],
    ['{ olympiadAppeals(ranking: [], award: []) { quota } }', {}, 'awards'],
    [
      'query ($r: DraftRubricInput) { draftCategory(players: [], rubric: $r) { id } }',
      { r: { point: 1 } },
      'assists',
    ],
    ['query ($r: DraftRubricInput) { draftCategory(players: [], rubric: $r) { id } }', { r: 1 }, 'assists'],
    [
      'query ($r: [RpsRoundInput!]!) { rpsTournament(rounds: $r) { id } }',
      { r: [{ first: 'x' }] },
      'SCISSORS',
    ],
  ])(
    'without introspection, the error for %s with %j does not suggest %s',
    async (query, variables, name) => {
      const closed = await serve({ introspection: false });
      expect((await server.ask(query, variables)).text).toContain(name);
      const { status, text } = await closed.ask(query, variables);
      expect([status, text]).toEqual([400, expect.not.stringContaining(name)]);
    },
  );

  test('one setting turns both off, and another introspection', async () => {
    const closed = await serve({ explorers: false, introspection: false });
    expect((await open(`${server.origin}/graphiql`)).status).toBe(200);
    expect([(await open(closed.url)).status, (await open(`${closed.origin}/graphiql`)).status]).toEqual([
      400, 404,
    ]);
    expect(codesOf(await closed.ask(getIntrospectionQuery()))).toContain('GRAPHQL_VALIDATION_FAILED');
  });
});
