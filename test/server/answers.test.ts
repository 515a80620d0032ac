import { randomRanking } from '../support/random';
import { serve, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => (server = await serve()));

async function answer(selection: string) {
  const { status, data, errors } = await server.ask(`{ answer: ${selection} }`);
  expect([status, errors]).toEqual([200, undefined]);
  return data.answer;
}

describe("the statements' samples", () => {
  test.each([
    ['draftCategory', '3  230 190 16 7 9  205 225 15 5 2  210 210 30 9 9', '0\n2\n1\n'],
    ['rpsTournament', '5  1 4 4  4 2 1  2 4 1  1 1 1  2 2 1', '0 1 3\n'],
    ['olympiadAppeals', '2  1 1 1 2 2 2 2 1', '-1\n1\n'],
    ['olympiadAppeals', '2  1 1 2 2 2 2 1 1', '-1\n-1\n'],
    ['olympiadAppeals', '3  3 3 2 2 1 3 3 2 2 1 1 1', '2\n1\n-1\n'],
  ])('%s of %s, as text and as arguments', async (field, text, contestOutput) => {
    const groups = text
      .split('  ')
      .slice(1)
      .map((group) => group.split(' '));
    const gesture = { 1: 'ROCK', 2: 'SCISSORS', 4: 'PAPER' };
    const args = {
      draftCategory: `players: [${groups.map(([h, w, p, r, a]) => `{heightCm: ${h}, wingspanCm: ${w}, points: ${p}, rebounds: ${r}, assists: ${a}}`)}]`,
      rpsTournament: `rounds: [${groups.map(([a, b, c]) => `{first: ${gesture[a]}, second: ${gesture[b]}, third: ${gesture[c]}}`)}]`,
      olympiadAppeals: `ranking: [${groups}]`,
    };
    expect(await answer(`${field}FromText(text: "${text}") { contestOutput }`)).toEqual({ contestOutput });
    expect(await answer(`${field}(${args[field]}) { contestOutput }`)).toEqual({ contestOutput });
  });
});

test('an olympiad explains itself', async () => {
  expect(
    await answer(`olympiadAppeals(ranking: [3, 3, 2, 2, 1, 3, 3, 2, 2, 1, 1, 1]) {
      provinceCount participantCount quota diplomaCount minimumAppeals
      province(name: " 1") { number name places diplomas appealAgainst { number name } }
      hopeless: province(number: 3) { appealAgainst { number } }
      unknown: province(number: 4) { number }
      afterAppeals(against: [3, 3]) {
        participantCount quota diplomaCount places(province: 2) removed: places(province: 3)
        changes { number diplomasBefore diplomasAfter }
      }
    }`),
  ).toEqual({
    provinceCount: 3,
    participantCount: 12,
    quota: 6,
    diplomaCount: 6,
    minimumAppeals: [2, 1, null],
    province: {
      number: 1,
      name: '1',
      places: [5, 10, 11, 12],
      diplomas: 1,
      appealAgainst: [
        { number: 2, name: '2' },
        { number: 3, name: '3' },
      ],
    },
    hopeless: { appealAgainst: null },
    unknown: null,
    afterAppeals: {
      participantCount: 8,
      quota: 4,
      diplomaCount: 4,
      places: [1, 2, 4, 5],
      removed: null,
      changes: [{ number: 2, diplomasBefore: 2, diplomasAfter: 3 }],
    },
  });
});

test('a filter comes before paging, and a page past the end is empty', async () => {
  const text = `4 ${'150 150 0 0 0 '.repeat(2)} 230 190 16 7 9 150 150 0 0 0`;
  expect(
    await answer(`draftCategoryFromText(text: "${text}") {
      players(category: UNDRAFTED, offset: 1, limit: 5) { number }
      none: players(limit: 0) { number }
      past: players(offset: 2147483647, limit: 2147483647) { number }
    }`),
  ).toEqual({ players: [{ number: 2 }, { number: 4 }], none: [], past: [] });
});

test('an empty list gives an empty result', async () => {
  expect(await answer('draftCategory(players: []) { players { name } contestOutput }')).toEqual({
    players: [],
    contestOutput: '',
  });
  expect(await answer('rpsTournament(rounds: []) { players { place } }')).toEqual({
    players: Array(3).fill({ place: 1 }),
  });
  expect(await answer('olympiadAppealsFromResults(results: []) { quota minimumAppeals }')).toEqual({
    quota: 0,
    minimumAppeals: [],
  });
});

test('a ranking of 25,000 provinces is answered, with a first rival for each', async () => {
  const { data } = await server.ask(
    'query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { provinces { diplomas minimumAppeals appealAgainst(limit: 1) { number } } } }',
    { ranking: randomRanking(25_000) },
  );
  const { provinces } = data.olympiadAppeals;
  expect(provinces).toHaveLength(25_000);
  expect(provinces.reduce((sum, { diplomas }) => sum + diplomas, 0)).toBe(50_000);
  expect(
    provinces.every(({ minimumAppeals, appealAgainst }) =>
      minimumAppeals ? appealAgainst.length === 1 : appealAgainst === null,
    ),
  ).toBe(true);
});

test('a table answers with its columns, its warnings and its rows', async () => {
  const text = JSON.stringify('Year,Rank,Team,Score\n1,Guest,A,9\n1,1,B,8\n1,,C,\n2,1,A,7');
  expect(
    await answer(`olympiadAppealsFromText(text: ${text}, where: {column: "Year", is: "1"}, skipIncompleteRows: true, accept: UNRANKED_ROWS) {
      skippedCount csv columns { position header role isJoined values }
      notices(severity: WARNING) { code severity line column path summary }
    }`),
  ).toEqual({
    skippedCount: 1,
    csv: expect.stringMatching(/\r\n1,,C,,skipped: lacks score,,,,,\r\n$/),
    columns: expect.arrayContaining([
      { position: 3, header: 'Team', role: 'province', isJoined: false, values: [...'ABC'] },
    ]),
    notices: [
      {
        code: 'UNRANKED_ROWS',
        severity: 'WARNING',
        line: 2,
        column: 2,
        path: ['where'],
        summary:
          '1 row may not belong in the ranking: column 2 ("Rank") has a mark such as "Guest" on line 2.',
      },
    ],
  });
});

test('a coach asks among some provinces, and each rival and change leads to its province', async () => {
  const { data, errors } = await server.ask(`{
    olympiadAppeals(ranking: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]) {
      province(number: 3) {
        enough: appealAgainst(among: [4, 3, 2]) { province { number diplomas } }
        tooFew: appealAgainst(among: [4]) { number }
        unknown: appealAgainst(among: [1, 5]) { number }
      }
      afterAppeals(against: [2]) { changes { diplomasAfter province { number diplomas } } }
    }
  }`);
  expect(data.olympiadAppeals).toEqual({
    province: { enough: [{ province: { number: 2, diplomas: 4 } }], tooFew: null, unknown: null },
    afterAppeals: { changes: [{ diplomasAfter: 2, province: { number: 3, diplomas: 0 } }] },
  });
  expect(errors).toMatchObject([
    { extensions: { issues: [{ code: 'UNKNOWN_PROVINCE', path: ['among', 1] }] } },
  ]);
});
