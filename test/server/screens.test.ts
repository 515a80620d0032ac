import { createServices } from '../../src/services/services';
import { sortedRanking } from '../support/random';
import { codesOf, PLAYER, serve, type TestServer } from '../support/server';
import { ACCEPT_ALL } from '../support/services';

let server: TestServer;
beforeAll(async () => (server = await serve()));

async function answer(field: string, text: string, selection: string, from = server) {
  const { data, errors } = await from.ask(
    `query ($text: String!) { answer: ${field}(text: $text) { ${selection} } }`,
    { text },
  );
  expect(errors).toBeUndefined();
  return data.answer;
}

describe('a draft', () => {
  const TABLE = [
    'Player,School,Ht,Wingspan,PTS,REB,AST',
    'Zoë O’Neal,North,200,210,12,4,3',
    ',East,230,260,30,9,9',
    'p10,,200,210,5,1,1',
    'P2,South,190,210,12,4,3',
  ].join('\n');
  const board = (selection: string) => answer('draftCategoryFromText', TABLE, selection);

  test.each([
    ['search: "ZOE onEAL"', [1]],
    ['search: "p"', [3, 4]],
    ['search: " "', [1, 2, 3, 4]],
    ['descending: true', [4, 3, 2, 1]],
    ['orderBy: NAME', [4, 3, 1, 2]],
    ['orderBy: NAME, descending: true', [1, 3, 4, 2]],
    ['orderBy: CATEGORY', [2, 1, 3, 4]],
    ['orderBy: HEIGHT', [4, 1, 3, 2]],
    ['orderBy: POINTS, descending: true', [2, 1, 4, 3]],
    ['orderBy: POINTS, category: UNDRAFTED, offset: 1, limit: 1', [1]],
    ['orderBy: HEIGHT, search: "p", limit: 1', [4]],
  ])('players(%s)', async (args, numbers) => {
    expect((await board(`players(${args}) { number }`)).players.map(({ number }) => number)).toEqual(numbers);
  });

  test('counts, one player and their own cells', async () => {
    expect(
      await board(`all: playerCount some: playerCount(search: "p", category: UNDRAFTED) none: player(number: 5) { name }
        player(number: 4) { a: cell(column: "school") b: cell(column: "#3") c: cell(column: "Age") }`),
    ).toEqual({ all: 4, some: 2, none: null, player: { a: 'South', b: '190', c: null } });
  });

  test('too long a search is refused', async () => {
    const reply = await server.ask(
      `{ draftCategory(players: []) { playerCount(search: "${'a'.repeat(201)}") } }`,
    );
    expect(codesOf(reply)).toEqual(['BAD_USER_INPUT']);
  });

  test('a refusal lists the columns, unless they would crowd out its issues', async () => {
    const columnsOf = async (text: string) =>
      (await server.ask('query ($text: String!) { draftCategoryFromText(text: $text) { id } }', { text }))
        .errors[0].extensions.columns;
    expect(await columnsOf('Ht,Age')).toEqual([
      { position: 1, header: 'Ht', role: 'height' },
      { position: 2, header: 'Age' },
    ]);
    expect(await columnsOf(Array(100).fill('北'.repeat(40)).join())).toBeUndefined();
  });
});

describe('an olympiad', () => {
  const TABLE = [
    'Name,Country,Score,School',
    'Zed,Northia,90,N1',
    'Di,Südia,70,S1',
    'Bo,Northia,90,N2',
    'Cy,Westia,70,W1',
    'Al,Südia,70,S2',
    'Ed,Westia,10,W2',
    'Flo,Northia,95,N3',
    'Gus,Estia,5,E1',
  ].join('\n');
  const olympiad = (selection: string) => answer('olympiadAppealsFromText', TABLE, selection);
  const names = (list) => list.map(({ name }) => name).join(' ');

  test('participants come best first, and equals by province and name', async () => {
    const { all, without, found, count, one } = await olympiad(`
      all: participants { name } without: participants(hasDiploma: false) { name }
      found: participants(search: "D", offset: 1) { name } count: participantCount(search: "d", hasDiploma: true)
      one: participants(offset: 4, limit: 1) { name line score place hasDiploma cell(column: "School") province { name } }`);
    expect([all, without, found].map(names)).toEqual(['Flo Bo Zed Al Di Cy Ed Gus', 'Ed Gus', 'Di Ed']);
    expect(count).toBe(2);
    expect(one).toEqual([
      { name: 'Di', line: 3, score: 70, place: 4, hasDiploma: true, cell: 'S1', province: { name: 'Südia' } },
    ]);
  });

  test('a province has its team, and the next in line', async () => {
    const { provinces } = await olympiad('provinces { participants(limit: 2) { name } nextInLine { name } }');
    expect(provinces.map(({ participants, nextInLine }) => [names(participants), nextInLine?.name])).toEqual([
      ['Flo Bo', undefined],
      ['Al Di', undefined],
      ['Cy Ed', 'Ed'],
      ['Gus', 'Gus'],
    ]);
  });

  test('appeals say who gains and who loses', async () => {
    const changes = 'participantChanges { participant { name } placeAfter hasDiplomaAfter }';
    const { gain, loss } = await olympiad(`
      gain: afterAppeals(against: [1, 2]) { ${changes} }
      loss: afterAppeals(against: [4]) { ${changes} own: participantChanges(province: 3) { participant { name } } }`);
    expect(gain.participantChanges).toEqual([]);
    expect(loss).toEqual({
      participantChanges: ['Al', 'Di', 'Cy'].map((name) => ({
        participant: { name },
        placeAfter: 4,
        hasDiplomaAfter: false,
      })),
      own: [{ participant: { name: 'Cy' } }],
    });
    expect(
      await answer(
        'olympiadAppealsFromText',
        '2\n1 1 1 2\n2 2 2 1',
        `afterAppeals(against: [1]) {
      participantChanges { participant { line score place } placeAfter hasDiplomaAfter } }`,
      ),
    ).toEqual({
      afterAppeals: {
        participantChanges: [
          { participant: { line: 3, score: null, place: 5 }, placeAfter: 2, hasDiplomaAfter: true },
        ],
      },
    });
  });

  test.each([
    ['search: "sud"', 'Südia'],
    ['orderBy: NAME', 'Estia Northia Südia Westia'],
    ['orderBy: DIPLOMAS, descending: true, limit: 2', 'Northia Südia'],
  ])('provinces(%s)', async (args, expected) => {
    expect(names((await olympiad(`provinces(${args}) { name }`)).provinces)).toBe(expected);
  });

  test('provinces that no appeals help come last in both directions', async () => {
    const order = async (descending: boolean) =>
      (
        await answer(
          'olympiadAppealsFromText',
          '3 3 3 2 2 1 3 3 2 2 1 1 1',
          `provinces(orderBy: MINIMUM_APPEALS, descending: ${descending}) { minimumAppeals }`,
        )
      ).provinces.map(({ minimumAppeals }) => minimumAppeals);
    expect([await order(false), await order(true)]).toEqual([
      [1, 2, null],
      [2, 1, null],
    ]);
  });

  test('the meter bounds the cycle between provinces and participants', async () => {
    const small = await serve({ maxWork: 200_000 });
    const cycle = (turns: number) =>
      small.ask(
        `query ($ranking: [Int!]!) { olympiadAppeals(ranking: $ranking) { provinces {
          ${'participants { province { '.repeat(turns)} number ${'} } '.repeat(turns)} } } }`,
        { ranking: sortedRanking(2) },
      );
    // Three times, so that both executors are asked. Twenty turns would make four to the twentieth rows.
    for (let run = 0; run < 3; run++) {
      expect((await cycle(5)).status).toBe(200);
      expect((await cycle(20)).errors).toMatchObject([
        { extensions: { code: 'LIMIT_EXCEEDED', limit: 'MAX_WORK' } },
      ]);
    }
  });
});

describe('ids', () => {
  const { draft, rps, olympiad } = createServices();
  const text = 'Player,Ht,Wingspan,PTS,REB,AST,G,Country\nA,200,210,12,4,3,1,X';
  const results = [{ province: 'A', score: 1 }];

  test('are equal for equal inputs, on any server', async () => {
    const other = await serve({ compileQueries: false });
    const ids = [server, other].map(
      async (from) => (await answer('draftCategoryFromText', text, 'id', from)).id,
    );
    expect(await Promise.all(ids)).toEqual(Array(2).fill(draft.gradeText({ rubric: null, text }).id));
    const reversed = Object.fromEntries(Object.entries(PLAYER).reverse()) as typeof PLAYER;
    expect(draft.grade({ players: [{ name: null, ...reversed }] }).id).toBe(
      draft.grade({ players: [PLAYER] }).id,
    );
  });

  test('differ with every argument', () => {
    const where = [{ column: 'G', is: ['1'] }];
    const rubric = { points: { low: 1, high: 2 } };
    const answers = [
      ...[
        {},
        { text: `${text}\n` },
        { where },
        { rubric },
        { skipIncompleteRows: true },
        { columns: { games: 'G' } },
        { join: { text } },
        { join: { text, where } },
      ].map((options) => draft.gradeText({ text, ...ACCEPT_ALL, ...options })),
      ...[{}, { rubric }, { players: [{ ...PLAYER, name: 'A' }] }].map((options) =>
        draft.grade({ players: [PLAYER], ...options }),
      ),
      ...[
        {},
        { where },
        { diplomaPercent: 10 },
        { skipIncompleteRows: true },
        { columns: { score: 'G' } },
      ].map((options) => olympiad.fromText({ text, ...options })),
      ...[{}, { diplomaPercent: 10 }, { results: [{ ...results[0], name: 'A' }] }].map((options) =>
        olympiad.fromResults({ results, ...options }),
      ),
      ...[{}, { diplomaPercent: 10 }, { ranking: [1, 1, 1, 1] }].map((options) =>
        olympiad.fromRanking({ ranking: [], ...options }),
      ),
      ...[undefined, ['A', 'B', 'C']].flatMap((names) => [
        rps.score({ rounds: [], names }),
        rps.scoreText({ text: '0', names }),
      ]),
    ];
    expect(new Set(answers.map(({ id }) => id)).size).toBe(answers.length);
  });

  test("of rows add to the answer's, and no two are alike", async () => {
    const { id, provinces, participants } = await answer(
      'olympiadAppealsFromText',
      '1 1 1 1 1',
      'id provinces { id } participants(limit: 2) { id }',
    );
    expect([...provinces, ...participants].map((row) => row.id.replace(id, ''))).toEqual([
      ':1',
      ':p1',
      ':p2',
    ]);
  });

  test('are not worked out unless selected, nor are names read', () => {
    const name = jest.fn(() => 'A');
    const board = draft.grade({
      players: [Object.defineProperty({ ...PLAYER }, 'name', { get: name, enumerable: true })],
    });
    expect([board.playerPage({})[0].category, board.counts.length, name.mock.calls.length]).toEqual([
      expect.any(String),
      4,
      0,
    ]);
    expect([board.id, name.mock.calls.length]).toEqual([expect.any(String), 1]);
  });
});
