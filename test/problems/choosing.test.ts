import { Column } from '../../src/table/column';
import {
  ACCEPT_ALL,
  choicesOf,
  diplomasOf,
  grade,
  lines,
  noticesOf,
  positionsOf,
  questionCodes,
  refusal,
  rps,
  solve,
  warningCodes,
} from '../support/services';

const rolesOf = (answer) =>
  answer.columns
    .filter(({ role }) => role)
    .map(({ role, header }) => `${role}=${header}`)
    .join(', ');
const valuesOf = (text: string, options = {}) =>
  grade(text, options)
    .playerPage({})[0]
    .listRatings()
    .map(({ value }) => value);

describe('where', () => {
  const TABLE = 'Grade,Note,Country,Score / 9,,A,5 / 9.0,Guest,B,4 / 09,x,C,3 / 11,,D,absent / 90,,E,1';
  const kept = (...where) =>
    solve(TABLE, { where, accept: ['SEVERAL_CONTESTS', 'UNRANKED_ROWS'] })
      .provincePage({})
      .map(({ name }) => name)
      .join('');

  test.each([
    [[{ column: 'grade', is: ['9'] }], 'ABC'],
    [[{ column: '#1', is: ['9,0', '90'] }], 'ABCE'],
    [
      [
        { column: 'Grade', isNot: ['11'] },
        { column: 'Note', isNot: [' GUEST '] },
      ],
      'ACE',
    ],
    [
      [
        { column: 'Grade', is: ['9', '11'] },
        { column: 'Note', isNot: ['x'] },
        { column: 'Grade', isNot: ['11', '90'] },
      ],
      'AB',
    ],
    [
      [
        { column: 'Grade', isNot: ['11'] },
        { column: 'Note', is: [''] },
      ],
      'AE',
    ],
  ])('%j keeps %s, and checks no other row', (where, names) => {
    expect(kept(...where)).toBe(names);
  });

  test('a further filter of a column reads its five cells only to see that they are calculated', () => {
    const cell = jest.spyOn(Column.prototype, 'cell');
    const reads = (count) => {
      cell.mockClear();
      expect(kept(...Array(count).fill({ column: 'Grade', isNot: ['11'] }))).toBe('ABCE');
      return cell.mock.calls.length;
    };
    expect(reads(20) - reads(1)).toBe(19 * 5);
    cell.mockRestore();
  });

  test('lines keep their numbers', () => {
    expect(positionsOf(() => kept({ column: 'Grade', is: ['11'] }))).toEqual(['UNREADABLE_VALUE 5:4']);
  });

  test('the columns list their values before any filter', () => {
    const solved = solve(TABLE, { where: [{ column: 'Note', is: ['x'] }] });
    expect(solved.columns.slice(1, 3)).toEqual([
      { position: 2, header: 'Note', role: null, isJoined: false, values: ['', 'Guest', 'x'] },
      { position: 3, header: 'Country', role: 'province', isJoined: false, values: [...'ABCDE'] },
    ]);
    expect(noticesOf(solved, 'ROWS_FILTERED')).toMatchObject([
      { message: 'Kept 1 of 5 rows: those where column 2 ("Note") is "x".' },
    ]);
  });

  test('a column lists a hundred values and no more', () => {
    const table = (count) =>
      `Country,Note\n${Array.from({ length: count }, (_, row) => `C${row}`).join('\n')}`;
    expect(solve(table(100), ACCEPT_ALL).columns.map(({ values }) => values.length)).toEqual([100, 1]);
    expect(solve(table(101), ACCEPT_ALL).columns.map(({ values }) => values)).toEqual([null, ['']]);
  });

  test('a filter that keeps no row gets a warning', () => {
    expect(warningCodes(solve(TABLE, { where: [{ column: 'Grade', is: ['12'] }] }))).toEqual(['NO_ROWS']);
  });

  test.each([
    [TABLE, ['90', '12'], 'UNMATCHED_FILTER'],
    ['Grade,Country,Score / 9,A,5 / ,B,4 / 11,A,3 / ,B,1', ['9'], 'MERGED_CELLS'],
  ])('a filter that may have dropped too much is a question, case %#', (text, is, code) => {
    expect(questionCodes(() => solve(text, { where: [{ column: 'Grade', is }] }))).toEqual([code]);
  });

  test.each([
    [TABLE, [{ column: 'Year', is: ['1'] }], 'MISSING_COLUMN', ['where', 0, 'column']],
    ['A,A,Country', [{ column: 'A', is: ['1'] }], 'AMBIGUOUS_COLUMN', ['where', 0, 'column']],
    [TABLE, [{ column: 'Note' }], 'CONFLICTING_ARGUMENTS', ['where', 0]],
    [TABLE, [{ column: 'Note', is: [], isNot: [] }], 'CONFLICTING_ARGUMENTS', ['where', 0]],
    [TABLE, Array(21).fill({ column: 'Note', is: [] }), 'OUT_OF_RANGE', ['where']],
    ['1 1 1 1 1', [{ column: '#1', is: ['1'] }], 'CONFLICTING_ARGUMENTS', ['where']],
  ])('a filter that cannot be applied is refused, case %#', (text, where, code, path) => {
    expect(refusal(() => solve(text, { where })).issues).toMatchObject([{ code, path }]);
  });
});

describe('games', () => {
  const GAMES = { columns: { games: 'G' } };
  const HEADER = 'G,Ht,Wingspan,PTS,REB,AST';

  test.each([
    `${HEADER} / 80,200,200,"1,200",160,200`,
    'G,Ht,Wingspan,Total PTS,Total REB,Total AST / 80,200,200,1200,160,200',
    `${HEADER},PPG,RPG,APG / 80,200,200,1200,160,200,1.5,1.5,1.5`,
  ])('%j is divided', (text) => {
    expect(valuesOf(text, GAMES)).toEqual([200, 200, 15, 2, 2.5]);
  });

  test.each([
    ['0', 'MISSING_VALUE 2:1'],
    ['', 'MISSING_VALUE 2:1'],
    ['2.5', 'UNREADABLE_VALUE 2:1'],
    ['-2', 'UNREADABLE_VALUE 2:1'],
    ['2', 'OUT_OF_RANGE 2:4'],
  ])('%j games is %s', (games, position) => {
    expect(positionsOf(() => grade(`${HEADER} / ${games},200,200,480,1,1`, GAMES))).toEqual([position]);
  });
});

describe("an error's suggestion", () => {
  test.each([
    [
      '#,Alter,Country,Punkte / 1,17,A,90 / 2,15,B,80 / 3,16,A,70',
      'score',
      ['Punkte', 'Alter'],
      { score: 'Punkte' },
    ],
    ['Platz,Country,Punkte / 2,A,80 / 1,B,90 / 3,A,70', 'score', ['Punkte'], { score: 'Punkte' }],
    ['Platz,Age,Country / 1,17,A / 2,15,B / 2,16,A / 4,16,B', 'rank', ['Platz'], { rank: 'Platz' }],
    ['Country,Result / A,1 / B,2 / A,3', 'rank', ['Result'], { rank: 'Result' }],
    ['Country,Result / A,1 / B,3 / A,12', 'rank', ['Result'], { rank: 'Result' }],
    ['Country,Day 1,Day 2 / A,9,1 / B,5,7', 'score', ['Day 1', 'Day 2'], { score: 'Day 1' }],
    ['Country,Score,Total / A,1,9 / B,5,8 / A,2,7', 'score', ['Total', 'Score'], { score: 'Total' }],
  ])('for %j is safe to follow', (text, role, headers, first) => {
    const [{ path, candidates, choices }] = refusal(() => solve(text)).issues;
    expect([path, candidates.map(({ header }) => header)]).toEqual([['columns', role], headers]);
    expect(choicesOf({ choices }).at(0)?.columns).toEqual(first);
  });

  test('for totals names the games, in the table that has the statistics', () => {
    const totals = 'Player,G,Total PTS,REB,Total AST\nA,4,60,20,12';
    const { issues } = refusal(() => grade('Player,G,Ht,Wingspan / A,30,80,84', { join: { text: totals } }));
    expect(choicesOf(issues[0])[0]).toEqual({ join: { columns: { games: 'G' } } });
  });

  test('of two like headers, the one over averages is the first choice', () => {
    const { issues } = refusal(() => grade('Ht,Wingspan,PTS,PTS,REB,AST / 80,84,54,18.5,1,1'));
    expect(choicesOf(issues[0])).toEqual([{ columns: { points: '#4' } }, { columns: { points: '#3' } }]);
  });
});

describe('headers', () => {
  test.each([
    ['Школа,Сума / A,9', 'province=Школа, score=Сума'],
    ['Pos,University,Результат / 1,A,9', 'province=University, score=Результат'],
    // A fallback word never displaces a main one.
    ['School,Country name,Final score,Sum / S,A,9,9', 'province=Country name, score=Final score'],
    ['Rank,Country,Sum / 1,A,9', 'rank=Rank, province=Country'],
    ['Country,Result / A,passed', 'province=Country'],
    ['Фамилия,Имя,Имя учителя,Регион / П,А,Б,Юг', 'name=Фамилия, name=Имя, province=Регион'],
    // Two rows.
    ['Country,Score,, / ,Algebra,Geometry,Total / A,1,8,9', 'province=Country, score=Score Total'],
    ['Регион,Задачи,,Итого / ,1,2, / A,7,2,9', 'province=Регион, score=Итого'],
    [
      ',Day 1,,Day 2,, Overall / Country,P1,Total,P2,Total,Total / A,1,1,8,8,9',
      'province=Country, score=Overall Total',
    ],
    [
      'Who,,Points, / Name,Country,Day 1,Overall / P,A,1,9',
      'name=Who Name, province=Who Country, score=Points Overall',
    ],
    [',Day 1,,Day 2,, / Country,A,Total,B,Total,Total / A,5,5,1,1,6', 'province=Country, score=Total'],
    ['Регион,1 тур,,2 тур,,Итог / ,1,2,3,4, / A,7,2,0,0,9', 'province=Регион, score=Итог'],
    // One row, with a title above or an unnamed column beside.
    [
      'Results,Ranking,, / Name,Country,Total,Age / P,A,9,17 / Q,B,10,18',
      'name=Results Name, province=Ranking Country, score=Ranking Total',
    ],
    ['Contest,Spring Cup / Country,Score / A,9', 'province=Country, score=Score'],
    [',Round 1 results, / Name,Country,Score / P,A,9', 'name=Name, province=Country, score=Score'],
    ['Country;Score; / A;9;late / B;8;', 'province=Country, score=Score'],
  ])('%j', (text, roles) => {
    expect(rolesOf(solve(text))).toBe(roles);
  });

  test.each([
    ['Name,Country,Score, / P,A,absent,late / Q,B,9,7', 'UNREADABLE_VALUE 2:3'],
    ['Rank;Country;Score / 1;A;90;17 / 2;B;80;16', 'MALFORMED_TABLE 2:4'],
    ['Team,Score / 1,9,5 / 2,8,5', 'MALFORMED_TABLE 2:3'],
    // Words over columns of numbers, where no upper cell is shared or the words are alike.
    ['Team,Score / Host,absent / 1,9 / 2,8', 'UNREADABLE_VALUE 2:2'],
    ['Team,Score, / DNS,DNS, / 1,9, / 2,8,', 'UNREADABLE_VALUE 2:2'],
  ])('the first row of %j is neither a header nor shifted', (text, position) => {
    expect(positionsOf(() => solve(text))[0]).toBe(position);
  });

  test.each([
    'Height (ft),Height (in),Wingspan ft,Wingspan in,PTS,REB,AST / 6,8,7,0.5,1,2,3',
    'Feet,Inches,Wingspan,PTS,REB,AST / 6,8,84.5,1,2,3',
    'Player,Height,,Wingspan,,PTS,REB,AST / ,ft,in,ft,in,,, / A,6,8,7,0.5,1,2,3',
    'Player,Height,Wingspan,Per Game,, / ,,,PTS,REB,AST / A,80,84.5,1,2,3',
    'Player,Height,Wingspan,PTS,REB,AST / ,cm,in,,, / A,203.2,84.5,1,2,3',
    'Unnamed: 0_level_0,Unnamed: 1_level_0,Per 40,Per Game,Per Game,Per Game / Ht,Wingspan,PTS,PTS,TRB,AST / 80,84.5,9.5,1,2,3',
  ])('%j', (text) => {
    expect(valuesOf(text)).toEqual([203.2, 214.63, 1, 2, 3]);
  });

  test('a column under two rows is chosen by both, or by the lower if that is its alone', () => {
    const text = ',,Totals,Per Game,, / Ht,Wingspan,PTS,PTS,TRB,AST / 80,84,50,5,2,3';
    const columns = { points: 'totals pts', assists: 'AST' };
    expect(valuesOf(text, { columns, accept: ['MAY_BE_TOTALS'] }).slice(2)).toEqual([50, 2, 3]);
  });

  test.each([
    ['Player #,Scout Name,Athlete', '7,Bo,Ada Ames'],
    ['Last Name,Jersey,First Name', 'Ames,7,Ada'],
    ['Player,First Name,Last Name', 'Ada Ames,A,A'],
  ])('the name in %s', (header, cells) => {
    const board = grade(`${header},Ht,Wingspan,PTS,REB,AST / ${cells},80,84,1,2,3`);
    expect(board.playerPage({})[0].name).toBe('Ada Ames');
  });

  test("a day's total is not the grand total just because that day has more problems", () => {
    const text = ',Day 1,,Day 2,, / Country,A,Total,B,C,Total / A,5,5,1,1,2';
    expect(positionsOf(() => solve(text))).toEqual(['AMBIGUOUS_COLUMN 1']);
  });

  test('a row that numbers the columns is no participant, but one of numbers is', () => {
    expect(diplomasOf(solve('№;Школа;Балл / 1;2;3 / 1;A;9 / 2;B;8'))).toBe('A 1/-, B 0/-');
    expect(solve('Rank,Team,Score / 1,2,3 / 2,1,2').participantCount).toBe(2);
  });

  test('Avg and Class average are no players', () => {
    const rows = ['Avg', 'Class average', 'Jon Mean'].map((name) => `${name},80,84,1,2,3`);
    expect(grade(`Player,Ht,Wingspan,PTS,REB,AST / ${rows.join(' / ')}`).playerPage({})).toMatchObject([
      { line: 4 },
    ]);
  });
});

test.each([
  ['New  Vale', 'New\u00a0Vale'],
  ["Côte d'Or", 'Côte d’Or'],
  ['Alt-Mark', 'Alt–Mark'],
  ['Орёл', 'ОРЕЛ'],
  ['Northia', 'North\u00adia\u200e'],
])('%j and %j are one province', (first, second) => {
  const solved = solve(`Country\tScore / ${first}\t9 / ${second}\t8`);
  expect([diplomasOf(solved), solved.findProvince({ name: second }).number]).toEqual([`${first} 1/-`, 1]);
});

test('ё still sorts after е among provinces that tie', () => {
  expect(diplomasOf(solve('Country,Score / Орёл,9 / Оренбург,9', ACCEPT_ALL))).toBe('Оренбург 1/-, Орёл 1/-');
});

test.each([
  ['[{"country": "A", "score": 9}]', 'JSON'],
  ['[1, 1, 1, 1]', 'JSON'],
  ['<!-- saved -->\n<TABLE border=1>', 'an HTML page'],
  ['<?xml version="1.0"?><Workbook>', 'XML'],
  ['%PDF-1.7', 'a PDF'],
])('%j is refused as %s', (text, kind) => {
  expect(refusal(() => solve(text)).issues).toMatchObject([
    { code: 'UNREADABLE_TEXT', message: expect.stringContaining(kind) },
  ]);
});

describe('a game log', () => {
  const score = (text: string) => rps.scoreText({ text: lines(text) });

  test.each([
    'rock',
    'rok,papr',
    'rock paper paper',
    'rock;paper;paper',
    'rpp',
    'rok,papre,scisors',
    'r,p,x',
  ])('never drops the first line %j', (first) => {
    expect(positionsOf(() => score(`${first} / rock,paper,paper / paper,rock,rock`))[0]).toMatch(/ 1\b/);
  });

  test('nor a line of codes with another separator', () => {
    expect(positionsOf(() => score('1 4 4 / 1,4,4 / 2,2,1'))).toEqual(['MALFORMED_TABLE 1']);
  });

  test.each(['Group B', 'Rock paper scissors night', 'RPS', '2'])('takes %j for a title', (title) => {
    expect(score(`${title} / rock,paper,paper / paper,rock,rock`).roundCount).toBe(2);
  });

  test.each([
    ['A,B,P / rock,paper,paper', 'A B P'],
    ['Round,R,P,S / 1,rock,paper,paper', 'R P S'],
    ['Rick,Piper,Rocky / rock,paper,paper', 'Rick Piper Rocky'],
  ])('%j has the names %s', (text, names) => {
    expect(score(text).players.map(({ name }) => name)).toEqual(names.split(' '));
  });

  test.each(['r,p / s,p', 'rock paper / paper paper', 'Round,Ann,Bob / 1,r,p', '1,r,p / 2,s,p'])(
    '%j has two players',
    (text) => {
      expect(refusal(() => score(text)).message).toContain('two players');
    },
  );
});
