import { aliased, codesOf, logLineOf, PLAYER, serve, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await serve()));

const DRAFT = 'query ($players: [DraftPlayerInput!]!) { draftCategory(players: $players) { playerCount } }';
const OLYMPIAD = 'olympiadAppeals(ranking: [1, 1, 1, 2, 2, 2, 2, 1])';
const issuesOf = ({ errors }) =>
  errors.flatMap((error) => error.extensions.issues.map(({ code, path }) => `${code} ${path.join('.')}`));

test('a value out of range says what was required, what arrived and how to fix it', async () => {
  const message = 'players[1].heightCm must be 150 to 250, got 81. If that is inches, it is 205.74 cm.';
  const reply = await server.ask(DRAFT, { players: [PLAYER, { ...PLAYER, heightCm: 81 }] });
  expect([reply.status, reply.data]).toEqual([200, { draftCategory: null }]);
  expect(reply.errors).toEqual([
    {
      message,
      locations: [{ line: 1, column: 42 }],
      path: ['draftCategory'],
      extensions: {
        code: 'BAD_USER_INPUT',
        issueCount: 1,
        issues: [
          {
            code: 'OUT_OF_RANGE',
            message,
            summary: 'The height of player 2 must be 150 to 250, got 81. If that is inches, it is 205.74 cm.',
            path: ['players', 1, 'heightCm'],
          },
        ],
      },
    },
  ]);
});

test.each([
  [
    'olympiadAppeals(ranking: [1, 1, 1, 2, 2, 2, 2, 2], diplomaPercent: 33.333) { quota }',
    ['OUT_OF_RANGE diplomaPercent', 'WRONG_TEAM_SIZE ranking.2', 'WRONG_TEAM_SIZE ranking.7'],
  ],
  ['olympiadAppeals(ranking: [1, 1, 1, 1, 0]) { quota }', ['WRONG_COUNT ranking', 'OUT_OF_RANGE ranking.4']],
  [
    'olympiadAppealsFromResults(results: [{ province: " ", score: 1 }]) { quota }',
    ['MISSING_VALUE results.0.province'],
  ],
  [
    'rpsTournament(rounds: [], names: ["a", ""]) { roundCount }',
    ['WRONG_COUNT names', 'MISSING_VALUE names.1'],
  ],
  [
    'draftCategory(players: [], rubric: { points: { low: 5, high: 5 }, assists: { low: 1, high: 41 } }) { playerCount }',
    ['OUT_OF_RANGE rubric.points', 'OUT_OF_RANGE rubric.assists.high'],
  ],
  [
    `${OLYMPIAD} { provinces(offset: -1) { number } notices(limit: -2) { code } }`,
    ['OUT_OF_RANGE offset', 'OUT_OF_RANGE limit'],
  ],
  [`${OLYMPIAD} { provinces { appealAgainst(limit: -1) { number } } }`, ['OUT_OF_RANGE limit']],
])('%s is one error with all its problems, and its sibling answers', async (field, issues) => {
  const reply = await server.ask(`{ bad: ${field} good: ${OLYMPIAD} { quota } }`);
  expect([reply.status, codesOf(reply), issuesOf(reply)]).toEqual([200, ['BAD_USER_INPUT'], issues]);
  expect(reply.data).toEqual({ bad: null, good: { quota: 4 } });
});

test('a bad lookup or what-if leaves the rest of the olympiad whole', async () => {
  const reply = await server.ask(
    `{ ${OLYMPIAD} { quota afterAppeals(against: [1, 3, 0]) { quota } province { name } } }`,
  );
  expect(reply.data.olympiadAppeals).toEqual({ quota: 4, afterAppeals: null, province: null });
  expect(issuesOf(reply)).toEqual([
    'UNKNOWN_PROVINCE against.1',
    'UNKNOWN_PROVINCE against.2',
    'CONFLICTING_ARGUMENTS number',
  ]);
});

test('wrongly typed variables, null ones too, fail the request in the same shape', async () => {
  const reply = await server.ask(DRAFT, {
    players: [{ ...PLAYER, points: '16', assists: undefined, assist: 9 }, null],
  });
  expect([reply.status, reply.data, codesOf(reply)]).toEqual([400, undefined, ['BAD_USER_INPUT']]);
  expect(issuesOf(reply)).toEqual([
    'WRONG_TYPE players.0.points',
    'MISSING_VALUE players.0.assists',
    'UNKNOWN_FIELD players.0.assist',
    'MISSING_VALUE players.1',
  ]);
  for (const variables of [{ players: null }, {}])
    expect(issuesOf(await server.ask(DRAFT, variables))).toEqual(['MISSING_VALUE players']);
});

test('a null variable in a required argument is bad input, once', async () => {
  const reply = await server.ask(
    `query ($offset: Int) { ${OLYMPIAD} { provinces { appealAgainst(offset: $offset) { name } } } }`,
    { offset: null },
  );
  expect([codesOf(reply), issuesOf(reply)]).toEqual([['BAD_USER_INPUT'], ['MISSING_VALUE offset']]);
});

describe('a refusal stays under 16 kB', () => {
  const long = '\u0001'.repeat(5000);
  test.each([
    ['many bad values', DRAFT, { players: Array(5000).fill({ ...PLAYER, points: long.slice(0, 99) }) }],
    ['a long unknown key', DRAFT, { players: [{ ...PLAYER, [long]: 1 }] }],
    [
      'many failing fields',
      `query ($t: String!) { ${aliased(200, 'rpsTournamentFromText(text: $t) { roundCount }')} }`,
      { t: '3 '.repeat(90) },
    ],
    [
      'long headers',
      'query ($t: String!) { draftCategoryFromText(text: $t) { playerCount } }',
      { t: `${long},`.repeat(60) },
    ],
    [
      'long unknown fields',
      `{ ${Array.from({ length: 50 }, (_, index) => 'x'.repeat(2000 + index)).join(' ')} }`,
      {},
    ],
    [
      'a long alias',
      `{ ${'x'.repeat(50_000)}: olympiadAppeals(ranking: [1]) @skip(if: "${'y'.repeat(50_000)}") { quota } }`,
      {},
    ],
  ])('with %s', async (_, query, variables) => {
    const { text, errors } = await server.ask(query, variables);
    expect(errors[0].extensions.code).toMatch(/BAD_USER_INPUT|GRAPHQL_VALIDATION_FAILED/);
    expect(
      Buffer.byteLength(text) - (text.includes('"data"') ? text.length - text.indexOf('"data"') : 0),
    ).toBeLessThan(16_000);
  });
});

test.each([
  ['{', 'GRAPHQL_PARSE_FAILED'],
  ['{ nothing }', 'GRAPHQL_VALIDATION_FAILED'],
  ['mutation { anything }', 'GRAPHQL_VALIDATION_FAILED'],
  ['{ ...A } fragment A on Query { ...A }', 'GRAPHQL_VALIDATION_FAILED'],
  ['query A { __typename } query B { __typename }', 'OPERATION_RESOLUTION_FAILURE'],
  [DRAFT, 'BAD_USER_INPUT'],
])('%s is %s: 400, or 200 to a client that knows only application/json', async (query, code) => {
  const [modern, legacy] = [
    await server.ask(query),
    await server.ask(query, undefined, { accept: 'application/json' }),
  ];
  expect([modern.status, legacy.status, codesOf(modern)]).toEqual([400, 200, [code]]);
  expect(legacy.errors).toEqual(modern.errors);
});

test.each(['development', 'production'])(
  'a bug is logged whole and answered bare when NODE_ENV is %s',
  async (mode) => {
    const restore = jest.replaceProperty(process, 'env', { ...process.env, NODE_ENV: mode });
    const broken = await serve({}, { services: { rps: { score: () => null.secret } } });
    const reply = await broken.ask(
      `{ rpsTournament(rounds: []) { roundCount } ${OLYMPIAD} { quota } __schema { queryType { name } } }`,
    );
    restore.restore();

    expect(reply.data).toEqual({
      rpsTournament: null,
      olympiadAppeals: { quota: 4 },
      __schema: { queryType: { name: 'Query' } },
    });
    expect(reply.errors).toEqual([
      {
        message: 'Internal server error',
        locations: [{ line: 1, column: 3 }],
        path: ['rpsTournament'],
        extensions: { code: 'INTERNAL_SERVER_ERROR', requestId: reply.headers.get('x-request-id') },
      },
    ]);
    expect((await logLineOf(broken, reply, 'bug')).bug).toMatch(/TypeError.*secret.*\n\s+at /);
  },
);
