import { createHash } from 'node:crypto';
import { ModuleKind, transpile } from 'typescript';
import { ApolloClient, CombinedGraphQLErrors, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { cacheExchange, Client, fetchExchange } from '@urql/core';
import { blocksOf } from '../support/docs';
import { padded } from '../support/gate';
import { serve, type TestServer } from '../support/server';
import { startUpload } from '../support/upload';

let server: TestServer;
beforeAll(async () => (server = await serve()));

const QUERY =
  'query Appeals($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { provinces { number minimumAppeals } } }';
const [FIRST, SECOND, BAD] = [[1, 1, 1, 2, 2, 2, 2, 1], [2, 2, 2, 1, 1, 1, 1, 2], [1]].map((ranking) => ({
  ranking,
}));
const appealsIn = (data) => data.olympiadAppeals.provinces.map(({ minimumAppeals }) => minimumAppeals);

const blockWith = (word: string) =>
  blocksOf('docs/clients.md', 'js').find(({ code }) => code.includes(word)).code;

/** What the docs' module with this word exports. */
function recipeWith(word: string) {
  const recipe: any = {};
  new Function('exports', 'require', transpile(blockWith(word), { module: ModuleKind.CommonJS }))(
    recipe,
    require,
  );
  return recipe;
}

test("the docs' compressed request is answered", async () => {
  const code = `return (async () => { ${blockWith('CompressionStream')}; return response.json(); })()`;
  const { data } = await new Function('url', 'query', 'variables', code)(server.url, QUERY, FIRST);
  expect(data).toEqual((await server.ask(QUERY, FIRST)).data);
});

describe('Apollo Client', () => {
  const query = gql(QUERY);

  test('two inputs never overwrite each other in the default cache, and issues reach the caller', async () => {
    const apollo = new ApolloClient({ cache: new InMemoryCache(), link: new HttpLink({ uri: server.url }) });
    for (const variables of [FIRST, SECOND]) await apollo.query({ query, variables });
    expect([FIRST, SECOND].map((variables) => appealsIn(apollo.readQuery({ query, variables })))).toEqual([
      [null, 1],
      [1, null],
    ]);

    const error = await apollo.query({ query, variables: BAD }).catch((thrown) => thrown);
    expect(CombinedGraphQLErrors.is(error) && error.errors[0].extensions.issues[0].code).toBe('WRONG_COUNT');
  });

  test.each([
    ['with', 'id', 2],
    ['without', '', 6],
  ])('two components that ask for different fields of one answer, %s id', async (_, id, expected) => {
    let requests = 0;
    const link = new HttpLink({ uri: server.url, fetch: (url, init) => (requests++, fetch(url, init)) });
    const apollo = new ApolloClient({ cache: new InMemoryCache(), link });
    const [summary, list] = [
      `quota provinces { ${id} name }`,
      `provinces { ${id} minimumAppeals nextInLine { ${id} place } }`,
    ].map((fields) =>
      gql(`query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { ${id} ${fields} } }`),
    );
    for (let visit = 0; visit < 3; visit++) {
      expect((await apollo.query<any>({ query: summary, variables: FIRST })).data.olympiadAppeals.quota).toBe(
        4,
      );
      expect(appealsIn((await apollo.query({ query: list, variables: FIRST })).data)).toEqual([null, 1]);
    }
    expect(requests).toBe(expected);
  });

  test("the docs' retry link waits as long as a refusal says, and repeats nothing else", async () => {
    const recipe = recipeWith('RetryLink');
    const crowded = await serve({ maxBufferedBytes: 100_000 });
    const other = await startUpload(crowded.url, padded(100_000));
    const statuses: number[] = [];
    const http = new HttpLink({
      uri: crowded.url,
      async fetch(url, init) {
        const response = await fetch(url, { ...init, body: (init.body as string).padEnd(40_000) });
        if (statuses.push(response.status) === 1) await other.finish();
        return response;
      },
    });
    const apollo = new ApolloClient({ cache: new InMemoryCache(), link: recipe.retry.concat(http) });
    const timers = jest.spyOn(globalThis, 'setTimeout');
    jest.spyOn(Math, 'random').mockReturnValue(0.125);
    expect(appealsIn((await apollo.query({ query, variables: FIRST })).data)).toEqual([null, 1]);
    expect(timers).toHaveBeenCalledWith(expect.any(Function), 1125);
    jest.restoreAllMocks();

    await expect(apollo.query({ query, variables: BAD })).rejects.toThrow();
    expect(statuses).toEqual([503, 200, 200]);
  });

  test("the docs' mock answers and refuses as the server does, and fails where it is told to", async () => {
    const { mockClient, limitedClient } = recipeWith('SchemaLink');
    const real = new ApolloClient({ cache: new InMemoryCache(), link: new HttpLink({ uri: server.url }) });
    const outcome = (apollo, variables, asked = query) =>
      apollo.query({ query: asked, variables }).then(
        ({ data }) => data,
        ({ errors }) => errors.map(({ message, extensions }) => [message, extensions]),
      );
    for (const variables of [FIRST, BAD])
      expect(await outcome(mockClient(), variables)).toEqual(await outcome(real, variables));
    expect(await outcome(mockClient(), {}, gql('{ winner }'))).toEqual([
      [expect.stringContaining('Cannot query field "winner"'), expect.anything()],
    ]);
    expect(await outcome(limitedClient, FIRST)).toEqual([
      ['This ranking is too long.', { code: 'LIMIT_EXCEEDED' }],
    ]);
  });

  test('persisted queries send the text only once', async () => {
    const sentText: boolean[] = [];
    const http = new HttpLink({
      uri: server.url,
      fetch: (url, init) => (sentText.push('query' in JSON.parse(init.body as string)), fetch(url, init)),
    });
    const persisted = new PersistedQueryLink({
      sha256: (text) => createHash('sha256').update(text).digest('hex'),
    });
    const apollo = new ApolloClient({ cache: new InMemoryCache(), link: persisted.concat(http) });
    await apollo.query({ query, variables: FIRST });
    expect(appealsIn((await apollo.query({ query, variables: SECOND })).data)).toEqual([1, null]);
    expect(sentText).toEqual([false, true, false]);
  });
});

test('urql, which sends small queries by GET', async () => {
  const urql = new Client({ url: server.url, exchanges: [cacheExchange, fetchExchange] });
  expect(appealsIn((await urql.query(QUERY, FIRST)).data)).toEqual([null, 1]);
  expect((await urql.query(QUERY, BAD)).error.graphQLErrors[0].extensions.code).toBe('BAD_USER_INPUT');
  expect(server.lines.some(({ method }) => method === 'GET')).toBe(true);
});

test("with the docs' keys, urql's Graphcache merges one answer's fields, keeps two apart, and does not warn", async () => {
  jest.replaceProperty(process, 'env', { ...process.env, NODE_ENV: 'development' });
  const warn = jest.spyOn(console, 'warn');
  let requests = 0;
  const urql = new Client({
    url: server.url,
    exchanges: [recipeWith('graphcache').cache, fetchExchange],
    fetch: (url, init) => (requests++, fetch(url, init)),
  });
  const ask = async (fields: string, variables: object) =>
    (
      await urql.query(
        `query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { id ${fields} } }`,
        variables,
      )
    ).data;
  const [appeals, rivals] = ['minimumAppeals', 'appealAgainst { number }'];
  for (const variables of [FIRST, SECOND])
    for (const field of [appeals, rivals]) await ask(`provinces { id ${field} }`, variables);

  const both = `provinces { id ${appeals} ${rivals} }`;
  const [first, second] = [await ask(both, FIRST), await ask(both, SECOND)];
  expect([appealsIn(first), appealsIn(second)]).toEqual([
    [null, 1],
    [1, null],
  ]);
  expect(second.olympiadAppeals.provinces[0].appealAgainst).toMatchObject([{ number: 2 }]);
  expect([requests, warn.mock.calls]).toEqual([4, []]);
  jest.restoreAllMocks();
});

test('plain fetch', async () => {
  const body = JSON.stringify({ query: QUERY, variables: FIRST });
  const response = await fetch(server.url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  expect(appealsIn(((await response.json()) as any).data)).toEqual([null, 1]);
});
