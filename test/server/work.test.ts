import 'reflect-metadata';
import { createHash } from 'node:crypto';
import { CHECKS } from '../../src/graphql/common/table.inputs';
import { sortedRanking } from '../support/random';
import { aliased, codesOf, PLAYER, serve, type TestServer } from '../support/server';

// Each case is a request in which one charge outweighs the others. It passes at the first size and is refused at the
// second, and without that charge it would pass at both.

let server: TestServer;
beforeAll(async () => (server = await serve({ maxWork: 100_000 })));

type Request = [query: string, variables?: object];

const text = (value: string, aliases = 1): Request => [
  `query ($text: String!) { ${aliased(aliases, 'rpsTournamentFromText(text: $text) { roundCount }')} }`,
  { text: value },
];
const olympiad = (provinces: number, selection: string): Request => [
  `query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { ${selection} } }`,
  { ranking: sortedRanking(provinces) },
];
const draft = (count: number, selection: string, player = PLAYER): Request => [
  `query ($players: [DraftPlayerInput!]!) { draftCategory(players: $players) { ${selection} } }`,
  { players: Array(count).fill(player) },
];
const groups = (count: number, selection: string): Request => [
  `query ($text: String!) { olympiadAppealsByGroup(text: $text, groupBy: "Id", accept: NO_SCORE_OR_RANK) { ${selection} } }`,
  { text: `Id,Team\n${Array.from({ length: count }, (_, index) => `${index},A`).join('\n')}` },
];
const UNLIFTABLE = { heightCm: 150, wingspanCm: 150, points: 0, rebounds: 0, assists: 0 };

const CASES: [string, number, number, (size: number) => Request][] = [
  ["a text's characters, for reading and for checking", 280_000, 300_000, (n) => text(`0${' '.repeat(n)}`)],
  ["a text's lines", 25_000, 30_000, (n) => text(`0${'\n'.repeat(n)}`)],
  ['lines that end in CR', 25_000, 30_000, (n) => text(`0${'\r'.repeat(n)}`)],
  ['lines that end in CR LF, once each', 25_000, 30_000, (n) => text(`0${'\r\n'.repeat(n)}`)],
  ["a header's columns", 2500, 3200, (n) => text(`a${','.repeat(n)}`)],
  [
    'columns among quoted line breaks',
    2400,
    3300,
    (n) => text(`a${',"\n"'.repeat(n / 1.5)}${','.repeat(n / 3)}`),
  ],
  [
    'long texts in the answer',
    40,
    60,
    (n) => draft(1, `players { ${aliased(n, 'name')} }`, { ...PLAYER, name: 'x'.repeat(100_000) } as any),
  ],
  ['the search for a header', 9, 11, (n) => text(`0${' '.repeat(8000)}`, n)],
  [
    'a text once, where its other use is skipped',
    280_000,
    300_000,
    (n) => [
      `query ($text: String!, $no: Boolean! = false) { a: rpsTournamentFromText(text: $text) { roundCount } ...B @include(if: $no) }
      fragment B on Query { b: rpsTournamentFromText(text: $text) { roundCount } }`,
      { text: `0${' '.repeat(n)}` },
    ],
  ],
  ["a variable's items", 24_000, 26_000, (n) => olympiad(n, 'quota')],
  ["a variable's fields", 16_000, 17_000, (n) => draft(n, 'playerCount')],
  [
    "a variable's default, at each use",
    50,
    100,
    (n) => [
      `query ($r: [Int!] = [${sortedRanking(200)}]) { ${aliased(n, 'olympiadAppeals(ranking: $r) { quota }')} }`,
    ],
  ],
  [
    'root fields',
    250,
    340,
    (n) => [
      `{ ${aliased(n, 'olympiadAppeals(ranking: []) { quota }').replace(/(a\d+)(.*?)quota/g, '$1$2$1: quota')} }`,
    ],
  ],
  ['objects', 10_000, 12_000, (n) => olympiad(n, 'provinces { number }')],
  ["objects' fields", 85, 100, (n) => olympiad(1000, `provinces { ${aliased(n, 'number')} }`)],
  ["lists' items", 85, 100, (n) => olympiad(1000, aliased(n, 'minimumAppeals'))],
  ['lists', 10, 13, (n) => olympiad(1000, `provinces { ${aliased(n, 'places')} }`)],
  ['promotions', 8, 10, (n) => draft(1000, `players { ${aliased(n, 'promotions { band }')} }`, UNLIFTABLE)],
  [
    'pages of rivals',
    10,
    13,
    (n) => olympiad(1000, `provinces { ${aliased(n, 'appealAgainst(limit: 0) { number }')} }`),
  ],
  [
    'provinces with grounds against them',
    50,
    120,
    (n) => olympiad(1000, `provinces { appealAgainst(limit: 0, among: [${Array(n).fill(1)}]) { number } }`),
  ],
  [
    'the names of rivals in csv',
    1000,
    3000,
    (n) => [
      'query ($text: String!) { olympiadAppealsFromText(text: $text, accept: NO_SCORE_OR_RANK) { csv } }',
      { text: `Team\n${'W'.repeat(100)}${Array.from({ length: n }, (_, at) => `\nP${at}`).join('')}` },
    ],
  ],
  [
    "judging groups for a result file's notices",
    300,
    400,
    (n) => {
      const [query, { text }] = groups(n, 'notices { code }') as [string, { text: string }];
      return [query, { text: text.replace('Team', 'Team,Place (Umpire)') }];
    },
  ],
  ['judging groups', 300, 400, (n) => groups(n, 'groups { olympiad { quota } }')],
  ['judging groups for their csv', 300, 400, (n) => groups(n, 'csv')],
  ['checking each group that a text could have', 1200, 1500, (n) => groups(n, 'groupCount')],
  ['the text of groups, once however many are listed', 1200, 1500, (n) => groups(n, 'groups { values }')],
  [
    'a name, for each group that it is looked for in',
    1000,
    4000,
    (n) => groups(100, `groups { olympiad { province(name: "${'x'.repeat(n)}") { number } } }`),
  ],
  [
    'a list of appeals, for each group that it is tried in',
    400,
    800,
    (n) => groups(100, `groups { olympiad { afterAppeals(against: [${Array(n).fill(1)}]) { quota } } }`),
  ],
  [
    'a header, for each row that it is looked for in',
    70,
    100,
    (n) => olympiad(3000, `participants { cell(column: "${'x'.repeat(n)}") }`),
  ],
  [
    'a joined text, for reading and for checking',
    280_000,
    300_000,
    (n) => [
      'query ($text: String!) { draftCategoryFromText(text: "0", join: { text: $text }) { playerCount } }',
      { text: ' '.repeat(n) },
    ],
  ],
  ['appeals', 70, 100, (n) => olympiad(1000, aliased(n, 'afterAppeals(against: []) { quota }'))],
  [
    "the cells of csv, however short the input's rows",
    100,
    200,
    (n) => [
      'query ($text: String!) { olympiadAppealsFromText(text: $text, accept: NO_SCORE_OR_RANK) { csv } }',
      { text: `Team${',x'.repeat(500)}${'\nA'.repeat(n)}` },
    ],
  ],
  [
    "a filter's values",
    9000,
    13_000,
    (n) => [
      'query ($is: [String!]) { rpsTournamentFromText(text: "A,B,C", where: { column: "A", is: $is }) { id } }',
      { is: Array(n).fill('x') },
    ],
  ],
  [
    'the cells that each filter reads',
    5,
    15,
    (n) => [
      'query ($text: String!, $where: [RowFilterInput!]) { rpsTournamentFromText(text: $text, where: $where) { id } }',
      { text: `A,B,C${'\nr,p,s'.repeat(4000)}`, where: Array(n).fill({ column: 'A', is: ['r'] }) },
    ],
  ],
  ['searches', 100, 200, (n) => olympiad(1000, aliased(n, 'provinceCount(search: "1")'))],
  [
    'searches of long names',
    5,
    20,
    (n) => draft(1, aliased(n, 'playerCount(search: "x")'), { ...PLAYER, name: 'a'.repeat(100_000) }),
  ],
  ['sorts', 5, 15, (n) => draft(1000, aliased(n, 'players(orderBy: NAME, limit: 0) { number }'))],
  ['filters', 50, 100, (n) => olympiad(4000, aliased(n, 'participantCount(hasDiploma: true)'))],
  [
    "participants' changes",
    50,
    100,
    (n) => olympiad(4000, `afterAppeals(against: []) { ${aliased(n, 'participantChanges { placeAfter }')} }`),
  ],
  ['errors', 150, 200, (n) => olympiad(1, aliased(n, 'province { number }'))],
  [
    'the lines that locating an error scans',
    500,
    5000,
    (n) => [`{ ${aliased(500, '__typename')} ${'\n'.repeat(n)} }`],
  ],
  [
    'the characters that it scans',
    50_000,
    200_000,
    (n) => [`{ ${aliased(500, '__typename')} } #${'x'.repeat(n)}`],
  ],
  ['repeated fields, compared in pairs', 400, 450, (n) => [`{ ${'__typename '.repeat(n)} }`]],
  [
    'inline fragments, which repeat the comparing',
    10,
    30,
    (n) => [`{ ${'... { '.repeat(n)} ${'__typename '.repeat(100)} ${'} '.repeat(n)} }`],
  ],
  [
    'fields that fragments multiply',
    40,
    70,
    (n) => [
      `{ olympiadAppeals(ranking: []) { ${aliased(n, 'provinces { ...F }')} } }
      fragment F on OlympiadProvince { ${aliased(100, 'name')} }`,
    ],
  ],
];

test.each(CASES)('MAX_WORK counts %s: %d pass, and %d do not', async (_, within, past, request) => {
  // Three times, so that both executors are asked.
  for (let run = 0; run < 3; run++) {
    expect((await server.ask(...request(within))).status).toBe(200);
    const { status, data, errors } = await server.ask(...request(past));
    expect([status, data]).toEqual([400, undefined]);
    expect(errors).toMatchObject([{ extensions: { code: 'LIMIT_EXCEEDED', limit: 'MAX_WORK' } }]);
  }
});

test('a text that is not grouped pays for no groups', async () => {
  const query =
    'query ($text: String!) { olympiadAppealsFromText(text: $text, accept: NO_SCORE_OR_RANK) { quota } }';
  expect((await server.ask(query, { text: `Team${'\nA'.repeat(5000)}` })).data).toEqual({
    olympiadAppealsFromText: { quota: 2500 },
  });
});

test('no more groups are charged than a table may have', () => {
  const workOf = (lines: number, groupBy?: string[]) =>
    CHECKS.work({}, { text: 'a,b,c,d,e,f,g,h\n'.repeat(lines), groupBy });
  expect([workOf(20_000), workOf(20_000, ['a'])]).toEqual([28_192, 28_192 + 60 * 10_000]);
});

test.each([
  ['number', 501, 0],
  ['size', 21, 200_000],
])('persisted queries are bounded in %s: the oldest of %d is forgotten', async (_, count, padding) => {
  const { post } = await serve();
  const queries = Array.from({ length: count }, (_, n) => `{ q${n}: __typename } #${'x'.repeat(padding)}`);
  const send = (query: string, withText: boolean) => {
    const persistedQuery = { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') };
    return post(JSON.stringify({ query: withText ? query : undefined, extensions: { persistedQuery } }));
  };
  for (const query of queries) await send(query, true);
  expect(codesOf(await send(queries[0], false))).toEqual(['PERSISTED_QUERY_NOT_FOUND']);
  expect((await send(queries[2], false)).data).toEqual({ q2: 'Query' });
});
