import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { startUmpire, umpire } from '../support/command';
import { ROOT, scratchFolder } from '../support/files';
import { sortedRanking } from '../support/random';
import { codesOf, logLineOf, send, serve, type TestServer } from '../support/server';

const QUOTA = 'query Quota($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { quota } }';
const variables = { ranking: [1, 1, 1, 1] };
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const byHash = (sha256Hash: string) => ({ extensions: { persistedQuery: { version: 1, sha256Hash } } });

function fileWith(content: unknown) {
  const file = join(scratchFolder(), 'documents.json');
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}

describe('with trusted documents', () => {
  let server: TestServer;
  beforeAll(async () => {
    const trustedDocuments = fileWith(`\ufeff${JSON.stringify({ quota: QUOTA })}`);
    server = await serve({ trustedDocuments, workerThreads: 1 });
  });
  const post = (parameters: object) =>
    server.post(JSON.stringify(parameters), { accept: 'application/json' });
  const get = (parameters: object) => {
    const pairs = Object.entries(parameters).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]);
    return send(`${server.url}?${new URLSearchParams(pairs)}`, {});
  };

  test.each([
    { documentId: 'quota' },
    { documentId: `sha256:${sha256(QUOTA)}` },
    { documentId: 'quota', query: QUOTA, operationName: 'Quota' },
    byHash('quota'),
    byHash(sha256(QUOTA)),
  ])('%j runs, by GET and by POST', async (parameters) => {
    for (const ask of [get, post])
      expect((await ask({ ...parameters, variables })).data).toEqual({ olympiadAppeals: { quota: 2 } });
  });

  test('a large request runs on a worker, which takes no other text either', async () => {
    const large = { variables: { ranking: sortedRanking(10_000) } };
    const replies = [
      await post({ ...large, documentId: 'quota', query: null }),
      await post({ ...large, query: QUOTA }),
    ];
    expect(replies.map(({ data, status }) => [data?.olympiadAppeals.quota, status])).toEqual([
      [20_000, 200],
      [undefined, 400],
    ]);
    for (const reply of replies) expect((await logLineOf(server, reply)).thread).toBe('worker');
  });

  test.each([
    [{ query: QUOTA }, 'PERSISTED_QUERY_ID_REQUIRED'],
    [{}, 'PERSISTED_QUERY_ID_REQUIRED'],
    [{ documentId: 'constructor' }, 'PERSISTED_QUERY_NOT_IN_LIST'],
    [{ documentId: 'quota', query: '{ __typename }' }, 'PERSISTED_QUERY_NOT_IN_LIST'],
    [{ ...byHash(sha256('{ __typename }')), query: '{ __typename }' }, 'PERSISTED_QUERY_NOT_IN_LIST'],
    [byHash(sha256('{ __typename }')), 'PERSISTED_QUERY_NOT_IN_LIST'],
  ])('%j is refused', async (parameters, code) => {
    for (const reply of [await get({ ...parameters, variables }), await post({ ...parameters, variables })])
      expect([reply.status, codesOf(reply), reply.data]).toEqual([400, [code], undefined]);
  });

  test('a second query in the URL does not run', async () => {
    const { data } = await send(
      `${server.url}?documentId=quota&query=&query={__typename}&variables={"ranking":[]}`,
      {},
    );
    expect(data).toEqual({ olympiadAppeals: { quota: 0 } });
  });

  test('the explorers and the app are off', async () => {
    const open = (path: string) => send(server.origin + path, { headers: { accept: 'text/html' } });
    const replies = await Promise.all(['/graphql', '/graphiql', '/app', '/'].map(open));
    expect(replies.map(({ status }) => status)).toEqual([400, 404, 404, 404]);
  });
});

test.each([
  [
    { a: QUOTA, b: 'query Old { gone }' },
    'the operation Old, with the id "b", in',
    'Cannot query field "gone"',
  ],
  [{ a: 'query Cut {' }, 'the operation Cut, with the id "a", in', 'Syntax Error'],
  [{ a: 'mutation Save { save }' }, 'the operation Save,', 'only queries'],
  [{ a: '{ __schema { __typename } }' }, 'the operation with the id "a", in', 'introspection'],
  [{ a: `{ ${'__typename '.repeat(10_001)} }` }, 'the id "a"', 'MAX_QUERY_TOKENS'],
  [{ a: QUOTA, operations: [] }, 'the file', 'something else under "operations"'],
  [[QUOTA], 'the file', 'got none'],
  ['{"a": ', 'the file', 'JSON'],
  ['{\0}\0', 'the file', 'UTF-8'],
])('a bad file stops the start (%#)', async (content, part, reason) => {
  const starting = serve({ trustedDocuments: fileWith(content), introspection: false });
  await expect(starting).rejects.toThrow(part);
  await expect(starting).rejects.toThrow(reason);
});

test('the command says in one line that the file is missing', () => {
  const { status, stderr } = umpire([], { env: { TRUSTED_DOCUMENTS: 'none.json' } });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: TRUSTED_DOCUMENTS.*none\.json.*ENOENT.*\n$/),
  ]);
});

test("Apollo Client runs Code Generator's output", async () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'page.graphql'),
    `query Page($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { provinces { ...Row } } }
    fragment Row on OlympiadProvince { minimumAppeals }`,
  );
  const preset = JSON.stringify(require.resolve('@graphql-codegen/client-preset'));
  writeFileSync(
    join(cwd, 'codegen.cjs'),
    `const { preset, addTypenameSelectionDocumentTransform } = require(${preset});
    module.exports = {
      schema: ${JSON.stringify(join(ROOT, 'schema.graphql'))},
      documents: 'page.graphql',
      generates: {
        'gql/': {
          preset,
          presetConfig: { persistedDocuments: true },
          documentTransforms: [addTypenameSelectionDocumentTransform],
        },
      },
    };`,
  );
  execFileSync(join(ROOT, 'node_modules/.bin/graphql-codegen'), ['--silent', '--config', 'codegen.cjs'], {
    cwd,
  });
  const generated = readFileSync(join(cwd, 'gql/graphql.ts'), 'utf8');
  const query = JSON.parse(/PageDocument = (.*) as unknown/.exec(generated)[1]);
  const { url: uri } = await startUmpire({ TRUSTED_DOCUMENTS: 'gql/persisted-documents.json' }, { cwd });

  for (const useGETForHashedQueries of [false, true]) {
    const link = new PersistedQueryLink({
      generateHash: (document: any) => document.__meta__.hash,
      useGETForHashedQueries,
    });
    const client = new ApolloClient({ cache: new InMemoryCache(), link: link.concat(new HttpLink({ uri })) });
    const { data } = await client.query<any>({ query, variables: { ranking: [1, 1, 1, 2, 2, 2, 2, 1] } });
    expect(data.olympiadAppeals.provinces).toMatchObject([{ minimumAppeals: null }, { minimumAppeals: 1 }]);
  }
});
