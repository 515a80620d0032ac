import { NameSearch } from '../../src/services/name-search';
import { fixture } from '../support/files';
import { choicesOf, draft, lines, noticesOf, questionsOf, refusal, warningsOf } from '../support/services';

const STATS = 'Player,PTS,REB,AST';
const SIZES = 'Player,Height,Wingspan';
const grade = (first: string, second: string, { join = {}, ...options }: any = {}) =>
  draft.gradeText({ text: lines(first), join: { text: lines(second), ...join }, ...options });
const matches = (first: string, second: string) =>
  grade(`${STATS} / "${first}",1,2,3`, `${SIZES} / "${second}",200,210`, { skipIncompleteRows: true })
    .playerCount === 1;
const valuesOf = (board) =>
  board
    .playerPage({})[0]
    .listRatings()
    .map(({ value }) => value);

test.each([
  ['Ada Ames', 'AMES,  ADA'],
  ['Cy Núñez', 'Cy Nunez'],
  ['Đoko Łuk', 'Doko Luk'],
  ['P.J. Dale', 'PJ Dale'],
  ['P. J. Dale', 'Dale, PJ'],
  ['Bo Birch, Jr.', 'Birch Jr, Bo'],
  ['Bo Birch Jr.', 'Birch, Bo, Jr.'],
  ['Ed Elm-Fir', 'Ed Elm Fir'],
  ['Hyun-jung Fir', 'Hyunjung Fir'],
  ['De’Ann Elm', "De'Ann Elm"],
])('%j is %j', (first, second) => {
  expect([matches(first, second), matches(second, first)]).toEqual([true, true]);
});

test.each([
  ['Bo Birch', 'Bo Birch Jr.'],
  ['Ada Ames', 'Ames Ada'],
  ['Ada Ames', 'A. Ames'],
  ['Jo Anna', 'Joan Na'],
  ['Гай', 'Гаи'],
  ['.', '-'],
])('%j is not %j', (first, second) => {
  expect([matches(first, second), matches(second, first)]).toEqual([false, false]);
});

test('a value comes from the table that names it, else from the first, else from the second', () => {
  const tables = [`${STATS},Height / A,1,2,3,190`, `${SIZES},PTS / A,200,210,9`] as const;
  expect(valuesOf(grade(...tables))).toEqual([190, 210, 1, 2, 3]);
  const board = grade(...tables, { join: { columns: { height: '#2' } } });
  expect(valuesOf(board)).toEqual([200, 210, 1, 2, 3]);
  expect(board.columns.map(({ role, isJoined }) => `${role}${isJoined ? '*' : ''}`).join(' ')).toBe(
    'name points rebounds assists null name* height* wingspan* null*',
  );
});

test('totals in the joined table are divided by its games', () => {
  const board = grade(`${SIZES} / A,200,210`, `${STATS},GP / A,100,20,30,10`, {
    join: { columns: { games: 'GP' } },
  });
  expect(valuesOf(board)).toEqual([200, 210, 10, 2, 3]);
});

test('every row that matches nobody is listed', () => {
  const board = grade(`${STATS} / A,1,2,3`, `${SIZES} / B,1,1 / A,200,210 / C,1,1 / D,1,1 / E,1,1`);
  expect([board.unmatchedCount, board.unmatchedPage({ offset: 3 })]).toEqual([4, [{ name: 'E', line: 6 }]]);
});

test('notices count the matches, and rows that match nobody are not checked', () => {
  const board = grade(
    `${STATS} / A,1,2,3 / B,1,2,3 / C,1,2,3 / D,1,2,3`,
    `${SIZES} / A,200,210 / B,1,1 / B,1,1 / D,200, / E,tall,`,
    {
      skipIncompleteRows: true,
    },
  );
  expect(noticesOf(board, 'ROWS_JOINED').map(({ message }) => message)).toEqual([
    'Matched 2 of 4 players by name with the 5 rows of the joined table: 1 had no match, and 1 had several.',
    'Matched nobody with 1 row of the joined table: "E" on line 6.',
  ]);
  expect(noticesOf(board, 'ROW_SKIPPED').at(-1).message).toBe(
    'Skipped line 5: "D" lacks wingspan on line 5 of the joined table.',
  );
});

test.each([
  [
    `${SIZES} / A,tall,210`,
    {},
    'UNREADABLE_VALUE',
    ['join', 'text'],
    /^Line 2 of the joined table, column 2/,
  ],
  [
    'Who,Height,Wingspan',
    {},
    'MISSING_COLUMN',
    ['join', 'columns', 'name'],
    /^Line 1 of the joined table: .*Choose the name column/,
  ],
  ['Player,Height', {}, 'MISSING_COLUMN', ['columns', 'wingspan'], /joined table has no such column/],
  [
    SIZES,
    { where: [{ column: 'Year', is: ['1'] }] },
    'MISSING_COLUMN',
    ['join', 'where', 0, 'column'],
    /joined table/,
  ],
  [
    `${SIZES},PPG`,
    { columns: { points: 'PPG' } },
    'CONFLICTING_ARGUMENTS',
    ['join', 'columns', 'points'],
    /one table/,
  ],
  [' ', {}, 'MISSING_VALUE', ['join', 'text'], /joined text/],
])('a fault in the joined table %j says where it is', (second, join, code, path, message) => {
  const { issues } = refusal(() => grade(`${STATS} / A,1,2,3`, second, { join, columns: { points: 'PTS' } }));
  expect(issues).toMatchObject([{ code, path, message: expect.stringMatching(message) }]);
});

test('the choice of a column in the joined table keeps its other options, and has no text', () => {
  const join = { where: [{ column: 'Height', isNot: ['1'] }] };
  const { issues } = refusal(() =>
    grade(`${STATS} / A,1,2,3`, 'Who,Height,Wingspan / A,200,210 / B,1,1', { join }),
  );
  expect(choicesOf(issues[0])).toEqual([{ join: { ...join, columns: { name: 'Who' } } }]);
});

test('names that lost their letters are not matched', () => {
  expect(refusal(() => matches('???? ???', '???? ???')).issues).toMatchObject([{ code: 'UNREADABLE_TEXT' }]);
});

test('contest text cannot be joined', () => {
  expect(refusal(() => grade('1 200 210 1 2 3', SIZES)).issues).toMatchObject([{ path: ['join'] }]);
});

describe('names', () => {
  const joined = (name: string, options = {}) =>
    draft.gradeText({
      text: fixture(`cases/${name}-stats.csv`),
      join: { text: fixture(`cases/${name}-combine.csv`) },
      ...options,
    });

  test('match without their apostrophes, but not without a suffix', () => {
    expect(refusal(() => joined('suffix')).issues).toMatchObject([
      { message: expect.stringMatching(/"Bo Birch Jr." has no match.*nearest name is "Bo Birch" on line 2/) },
    ]);
    expect(
      refusal(() => grade(`${STATS} / Bo Birch,1,2,3`, `${SIZES} / "Birch, Bo, III",200,210`)).message,
    ).toMatch(/nearest name/);
  });

  test.each([
    ["De'Von Lee", "Devon Lee,190,200 / De'Von Lee,200,210"],
    ['Lu Kay Jr', '"Kay, Lu Jr.",200,210'],
  ])('%s finds its row in %s', (name, rows) => {
    expect(grade(`${STATS} / ${name},1,2,3`, `${SIZES} / ${rows}`).csv).toContain(',200,210,');
  });

  test('that share one joined row are a question', () => {
    expect(questionsOf(() => joined('namesake'))).toMatchObject([
      { code: 'REPEATED_ROWS' },
      { code: 'DOUBTFUL_JOIN', message: expect.stringContaining('"Ada Ames" on lines 2 and 3') },
    ]);
    expect(warningsOf(joined('namesake', { where: [{ column: 'DraftYear', is: ['2030'] }] }))).toEqual([]);
  });

  test.each([
    ['Ames, Ada', 'ada ames'],
    ['Ada Ames', 'Ames, Ada'],
    ['Ames, Ada', 'Ames, A'],
  ])('%s is found by %s', (name, search) => {
    const matches = new NameSearch(2, { nameAt: (index) => [name, 'Bo Birch'][index] }).matcher(search);
    expect([matches(0), matches(1)]).toEqual([true, false]);
  });
});
