import fc from 'fast-check';
import Papa from 'papaparse';
import { escapeFormulas, unescapeFormulas } from '../../src/table/formulas';
import { optionHeaders, readOptions } from '../../src/result/options';
import { recordedIn } from '../../src/files/result/recorded';
import { DRAFT_ROLE_NAMES } from '../../src/problems/draft/roles';
import { OLYMPIAD_ROLE_NAMES } from '../../src/problems/olympiad/roles';
import { fixture } from '../support/files';
import { seeded } from '../support/random';
import {
  diplomasOf,
  draft,
  grade,
  lines,
  noticesOf,
  olympiad,
  refusal,
  rps,
  SKIP,
  solve,
  warningsOf,
} from '../support/services';

const cellsOf = (csv: string, delimiter = ',') => Papa.parse<string[]>(csv.trimEnd(), { delimiter }).data;
const optionsOf = (csv: string) => cellsOf(csv)[0].filter((header) => header.startsWith('Option: '));
const BOARD = 'Player,Height,Wingspan,PTS,REB,AST / Ada,205,225,15,4,5 / Bo,180,180,1,1,1';
const YEARS = 'Year,Team,Rank,Sum / 1,A,1,4 / 1,B,Guest,3 / 1,B,2,2 / 1,C,3,1 / 2,A,1,9';

describe('recorded options', () => {
  test('are in words, one header each', () => {
    const { csv } = olympiad.fromTextByGroup({
      text: lines(YEARS),
      diplomaPercent: 33.5,
      columns: { score: '#4' },
      where: [{ column: 'rank', isNot: ['Guest', 'DSQ'] }],
      groupBy: ['#1'],
    });
    expect(optionsOf(csv)).toEqual([
      'Option: diploma percentage 33.5 (Umpire)',
      'Option: score from column "Sum" (Umpire)',
      'Option: leave out rows where "Rank" is "Guest" or "DSQ" (Umpire)',
      'Option: group by "Year" (Umpire)',
    ]);
    const rubric = { heightCm: { low: 190, high: 210.5 }, points: { low: 10, high: 20 } };
    expect(optionsOf(grade(BOARD, { rubric }).csv)).toEqual([
      'Option: height range 190 to 210.5 cm (Umpire)',
    ]);
    expect(optionsOf(rps.scoreText({ text: 'A1,B1,C1\nr,p,s', names: ['X', 'Y', 'Z'] }).csv)).toEqual([
      'Option: names "X", "Y", "Z" (Umpire)',
    ]);
  });

  test('are absent where all are standard', () => {
    for (const { csv } of [grade(BOARD, SKIP), solve('Team,Score / A,1', { diplomaPercent: 50 })])
      expect(optionsOf(csv)).toEqual([]);
  });

  test('read back as they were written, whatever their text', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a$"\\, \n=;', ' or ', ' (Umpire)') });
    const texts = fc.array(text, { minLength: 1, maxLength: 3 });
    const filter = fc.oneof(
      fc.record({ column: text, is: fc.array(text) }),
      fc.record({ column: text, isNot: texts }),
    );
    const filters = fc.uniqueArray(filter, { minLength: 1, selector: (each) => JSON.stringify(each) });
    const number = fc.double({ min: 0, max: 300, noNaN: true });
    const options = fc.record(
      {
        ranges: fc.dictionary(
          fc.constantFrom(...DRAFT_ROLE_NAMES.slice(0, 5)),
          fc.record({ low: number, high: number }),
          { minKeys: 1 },
        ),
        diplomaPercent: number,
        names: texts,
        columns: fc.dictionary(fc.constantFrom(...DRAFT_ROLE_NAMES, ...OLYMPIAD_ROLE_NAMES), text, {
          minKeys: 1,
        }),
        where: filters,
        groupBy: texts,
        joinWhere: filters,
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(
        options,
        (each) => void expect(readOptions(optionHeaders(each))).toEqual({ options: each, unread: [] }),
      ),
      seeded(2000),
    );
  });

  test.each(['diploma percentage a third', 'score from column $', 'names "A, "B"', 'scor from column "Sum"'])(
    'give a warning where one reads %j',
    (phrase) => {
      const text = `Team,Score,Place (Umpire),"Option: ${phrase.replaceAll('"', '""')} (Umpire)"\nA,1,1`;
      expect(recordedIn(text)).toEqual({ problem: 'olympiad', skipIncompleteRows: false });
      expect(warningsOf(olympiad.fromText({ text }))).toMatchObject([
        { message: expect.stringContaining('not understood') },
      ]);
    },
  );

  test('give a warning where the headers were put in capitals', () => {
    expect(warningsOf(grade(grade(BOARD).csv.toUpperCase()))).toMatchObject([
      { column: 7, message: expect.stringContaining('was changed') },
    ]);
  });

  test('give no warning for the values that their filters left out', () => {
    const where = [
      { column: 'Rank', isNot: ['Guest'] },
      { column: 'Year', is: ['1'] },
    ];
    const { csv } = solve(YEARS, { where });
    expect(warningsOf(solve(csv, { where }))).toEqual([]);
    expect(warningsOf(solve(csv, { where: [{ column: 'Rank', isNot: ['Gest'] }] }))).toHaveLength(1);
  });

  test('keep the rows that passed a filter, once a spreadsheet has rewritten its values', () => {
    const { csv } = solve('Day,Team,Score / 1/2/30,A,2 / final,B,1 / 3/4/30,C,3', {
      where: [{ column: 'Day', is: ['1/2/30', 'final'] }],
    });
    const counts = [csv.replace('\n1/2/30', '\n2030-01-02'), `${csv}3/4/30,C,3,1`].map(
      (text) => olympiad.fromText({ text, ...recordedIn(text) }).participantCount,
    );
    expect(counts).toEqual([2, 2]);
  });

  test("keep an earlier result's column that they depend on", () => {
    const first = solve('Team,Score / A,4 / B,3 / A,2 / B,1').csv;
    const { csv } = solve(first, { where: [{ column: 'Diploma (Umpire)', is: ['yes'] }] });
    expect(recordedIn(csv).where).toEqual([{ column: 'Earlier Diploma', is: ['yes'] }]);
    expect(diplomasOf(solve(csv, recordedIn(csv)))).toBe('A 1/-, B 0/-');
  });
});

describe('RESULT_DIFFERS', () => {
  const differs = (answer) =>
    noticesOf(answer, 'RESULT_DIFFERS').map(({ severity, line, message }) => [severity, line, message]);

  test('counts the rows and gives the options, which the API does not apply', () => {
    const rubric = { points: { low: 16, high: 30 } };
    const { csv } = grade(BOARD, { rubric });
    expect(differs(grade(csv, { rubric }))).toEqual([]);
    expect(grade(csv).contestOutput).toBe(grade(BOARD).contestOutput);
    expect(differs(grade(csv))).toEqual([
      [
        'WARNING',
        2,
        expect.stringMatching(/in 1 of 2 rows: Category in 1, .* these options: points range 16 to 30\./),
      ],
    ]);
  });

  test('is given for a changed score, an added row and a mended one', () => {
    const { csv } = solve('Team,Score / A,4 / B,3 / C,', SKIP);
    expect(differs(solve(csv, SKIP))).toEqual([]);
    for (const text of [
      csv.replace('B,3', 'B,5'),
      `${csv}D,0`,
      csv.replace('C,,', 'C,0,'),
      csv.replace('B,3', 'B,'),
    ])
      expect(differs(solve(text, SKIP))).toEqual([
        ['WARNING', expect.any(Number), expect.stringContaining('records no options')],
      ]);
  });

  test('is about the whole table, and no group', () => {
    const byYear = (text: string, diplomaPercent?: number) =>
      olympiad.fromTextByGroup({ text, groupBy: ['Year'], diplomaPercent });
    const { csv } = byYear(lines('Year,Team,Score / 1,A,4 / 1,B,3 / 1,B,2 / 1,C,1 / 2,A,9'), 75);
    expect([differs(byYear(csv, 75)).length, differs(byYear(csv)).length]).toEqual([0, 1]);
    expect(
      byYear(csv)
        .groupPage({})
        .flatMap(({ answer }) => differs(answer)),
    ).toEqual([]);
  });

  test('is not given for a file of the first form that still holds', () => {
    const [board, results, log] = ['draft', 'olympiad', 'rps'].map((name) => ({
      text: fixture(`released/${name}-result.csv`),
    }));
    expect([draft.gradeText(board), olympiad.fromText(results), rps.scoreText(log)].flatMap(differs)).toEqual(
      [],
    );
    expect(differs(olympiad.fromText({ ...results, diplomaPercent: 10 }))).toHaveLength(1);
  });
});

test('an olympiad names ten rivals, and counts the others', () => {
  const rows = Array.from({ length: 120 }, (_, at) => `P${(at >> 2) + 1},${at + 1}`);
  const rivals = cellsOf(solve(`Team,Rank / ${rows.join(' / ')}`).csv).map((cells) => cells.at(-1));
  expect([rivals[0], rivals[1], rivals[61], rivals[120]]).toEqual([
    'Appeal against (Umpire)',
    '',
    'P1',
    'P1; P2; P3; P4; P5; P6; P7; P8; P9; P10; and 19 more',
  ]);
});

test.each([
  [
    'a joined column',
    () => grade(BOARD, { join: { text: 'Name,Height\nAda,221\nBo,181', columns: { height: 'Height' } } }),
    'Player,Height,Wingspan,PTS,REB,AST,Height (2),',
  ],
  [
    'a column that is not read',
    () => solve('Team,Sum,sum,Sum (2) / A,1,2,3', { columns: { score: '#3' } }),
    'Team,Sum (3),sum,Sum (2),',
  ],
  [
    'a namesake',
    () => rps.scoreText({ text: 'r,p,s', names: ['Al', 'Al', 'Cy'] }),
    'Al,Al (2),Cy,Outcome (Umpire),Al total (Umpire),Al total (2) (Umpire),',
  ],
])('%s gets a header of its own', (_, answer, start) => {
  expect(answer().csv.slice(0, start.length)).toBe(start);
});

test('a text guard comes back as it was', () => {
  const text = 'Player,Ht,PTS,REB,AST,Note\n"=""Ada""",="6-10",15,4,5,=1';
  const { csv } = grade(text, { join: { text: 'Name;Wingspan\nAda;="7-1"' } });
  expect(csv).toContain(`\n"=""Ada""",="6-10",15,4,5,"'=1",="7-1",`);
  expect(grade(csv, recordedIn(csv)).csv).toBe(csv);
});

describe('formulas', () => {
  const nasty = fc.string({ unit: fc.constantFrom(...`=+-@,;|\t\n '"1a`), minLength: 1, maxLength: 12 });

  test('are escaped so that the cell comes back', () => {
    expect(['a,=1+1,b', 'a, -5', 'Ada - Bo', '-5', '6-7'].map(escapeFormulas)).toEqual([
      "a,'=1+1,b",
      'a, -5',
      'Ada - Bo',
      '-5',
      '6-7',
    ]);
    fc.assert(
      fc.property(
        nasty,
        (cell) => void expect(unescapeFormulas(escapeFormulas(cell)).trim()).toBe(cell.trim()),
      ),
      seeded(50_000),
    );
  });

  test('start no cell, whichever separator a line is split on', () => {
    const property = fc.property(nasty, fc.constantFrom(...',;|\t'), (cell, delimiter) => {
      const note = `x${cell}x`;
      const text = Papa.unparse(
        [
          ['Team', 'Score', note],
          ['A', 1, note],
        ],
        { delimiter, quotes: true },
      );
      const { csv } = olympiad.fromText({
        text: `sep=${delimiter}\n${text}`,
        where: [{ column: '#3', is: [note] }],
      });
      expect(csv.split(/[,;|\t\r\n]/).filter((part) => /^[\s"]*[=+@-]/.test(part))).toEqual([]);
      expect(recordedIn(csv).where[0].is).toEqual([note]);
    });
    fc.assert(property, seeded(5000));
  });
});

describe('a result reads back', () => {
  test.each(['83,875', `6' 11,875"`, '213,045 cm'])('with a joined %s between commas', (span) => {
    const board = grade('Player,Height,PTS,REB,AST / Ada,205,"15,5",4,5', {
      join: { text: `Name;Wingspan\nAda;${span}` },
    });
    const [sent, read] = [board, grade(board.csv)].map((each) => each.findPlayer(1).measurements.wingspanCm);
    expect(read).toBe(sent);
  });

  test('with ties that were left blank, once the row above is filtered out', () => {
    const sent = solve('Rank,Team / I,A / II,B / ,C / IV,D', { where: [{ column: 'Team', isNot: ['B'] }] });
    expect(sent.csv).toContain('\nII,C,2,');
    expect(diplomasOf(solve(sent.csv))).toBe(diplomasOf(sent));
  });

  test('with rows that merged cells kept out', () => {
    const sent = solve('Name,Team,Score / Ada,A,9 / 〃Ada,〃A,〃9 / ,〃A,9 / Total,〃A,18 / Bo,B,1', SKIP);
    const read = solve(sent.csv, recordedIn(sent.csv));
    expect([read.participantCount, read.skippedCount, read.csv, warningsOf(read)]).toEqual([
      2,
      1,
      sent.csv,
      [],
    ]);
  });

  test('with a player whom only the join kept out', () => {
    const { csv } = grade(BOARD, { ...SKIP, join: { text: 'Name,Age\nAda,20' } });
    expect(csv).toContain('Bo,180,180,1,1,1,left out: has no match');
    expect(grade(csv, recordedIn(csv))).toMatchObject({ playerCount: 1, skippedCount: 1, csv });
  });

  test('with a player called Winner', () => {
    const { csv } = rps.scoreText({ text: 'r,s,s', names: ['Winner', 'Bo', 'Cy'] });
    expect(rps.scoreText({ text: csv }).players[0]).toMatchObject({ name: 'Winner', candies: 2 });
  });
});

test('an empty column that an option names is no padding', () => {
  const text = lines(`Team,Score${','.repeat(200)} / A,2 / B,1`);
  const { csv } = olympiad.fromTextByGroup({ text, groupBy: ['#50'] });
  expect(cellsOf(csv)[1].slice(0, 4)).toEqual(['A', '2', '', '1']);
  expect(optionsOf(csv)).toEqual([expect.stringContaining('#3')]);
});

test('padding is dropped, and a few empty columns stay', () => {
  const padded = (commas: number) =>
    solve(`Team,Score${','.repeat(commas)} / A,2 / B,1,,x`).csv.split('\r\n');
  expect(padded(16_000).slice(1, 3)).toEqual(['A,2,,1,yes,all have diplomas,', 'B,1,x,2,no,out of reach,']);
  expect(padded(3)[1]).toBe('A,2,,,,1,yes,all have diplomas,');
});

test.each([
  ['a log', () => rps.scoreText({ text: 'Ann\tBo\tCy\nr\tp\ts\nr,p,s' })],
  ['results', () => solve('Team\tScore / A\t1 / B,2')],
])('a line of %s with another separator is told so', (_, read) => {
  expect(refusal(read).issues[0].summary).toContain('separated by tabs, but this line has commas');
});

test('a word in the inches skips its row, and is quoted', () => {
  const board = grade('Player,Ht ft,Ht in,Wingspan,PTS,REB,AST / A,6,9,225,15,4,5 / B,6,?,225,15,4,5', SKIP);
  expect(noticesOf(board, 'ROW_SKIPPED')[0].message).toContain('lacks height ("?")');
});
