import { setHiddenRows } from '../../src/files/worksheet';
import { WORKBOOK_LIMITS } from '../../src/files/xlsx/limits';
import { openWorkbook } from '../../src/files/xlsx/workbook';
import {
  diplomasOf,
  draft,
  lines,
  olympiad,
  questionCodes,
  refusal,
  rps,
  SKIP,
  warningCodes,
} from '../support/services';
import { type Cell, cellsOf, type SheetPlan, workbookOf } from '../support/workbook';

const read = async (plan: SheetPlan, options = {}) =>
  (await openWorkbook(await workbookOf({ One: plan }, options)))[0].read();
const textOf = async (plan: SheetPlan, options = {}) => (await read(plan, options)).text;
const shown = (cell: Cell, options = {}) => textOf({ rows: [[cell]] }, options);
const sheet = (rows: string) => ({ xml: `<worksheet><sheetData>${rows}</sheetData></worksheet>` });

describe('a number', () => {
  test.each([
    [60.599999999999994, 'General', '60.6'],
    [7.25, '0', '7.25'],
    [1234.567, '#,##0.00', '1234.567'],
    [1234.567, '#\\ ##0', '1234.567'],
    [1234567, "#\\'###\\'##0", '1234567'],
    [0.905, '0%', '0.905'],
    [12.55, '0.0" pts"', '12.55'],
    [-3.5, '0;(0)', '-3.5'],
    [0, '0;-0;"-"', '0'],
    [81.3, '# ?/4', '81.3'],
    [12345, '0.0E+00', '12345'],
    [7.5, '000', '7.5'],
    [7, '0 pts', '7'],
    [40, '0"/42"', '40'],
  ])('%d under %s is its stored value', async (value, format, text) => {
    expect(await shown({ value, format })).toBe(text);
  });

  test.each([
    [7, '000', '007'],
    [68, `0\\'0\\"`, `"6'8"""`],
    [68.5, `0\\'0\\"`, `"6'8.5"""`],
    [611, '0"-"00', '6-11'],
    [2, '[=1]"rock";[=2]"paper";"scissors"', 'paper'],
    [47000, 'dd.mm.yy', '2028-09-04'],
    [47000.4166666666, 'm/d/yyyy h:mm', '2028-09-04T10:00:00'],
    [0.4166666666, 'hh:mm:ss', '10:00:00'],
    [1.5, '[h]:mm', '36:00'],
    [47000, 'm-d', '9-4'],
    [47000, 'dd.mm', '2028-09-04'],
  ])('%d under %s is what it says', async (value, format, text) => {
    expect(await shown({ value, format })).toBe(text);
  });

  test('counts its days from 1904 where the workbook does', async () => {
    const settings = '<workbookPr date1904="1"/>';
    expect(await shown({ value: 1, format: 'yyyy-mm-dd' }, { settings })).toBe('1904-01-02');
    expect(await shown({ value: 1.5, format: '[h]:mm' }, { settings })).toBe('36:00');
  });
});

test('strings are read in runs, without phonetic guides and on one line', async () => {
  const strings =
    '<si><r><t>A</t></r><r><t>da, "B"</t></r><rPh><t>x</t></rPh></si><si><t>a_x000D_\nb</t></si>';
  const row: Cell[] = [
    { value: 0, type: 's' },
    { value: 1, type: 's' },
    { value: 1, type: 'b' },
    { value: '2030-01-02T00:00:00Z', type: 'd' },
  ];
  expect(await textOf({ rows: [row] }, { strings })).toBe('"Ada, ""B""",a b,TRUE,2030-01-02');
});

test('prefixes, gaps and empty cells far away change no line', async () => {
  const xml =
    '<x:worksheet xmlns:x="y"><x:sheetData><x:row r="2"><x:c r="B2"><x:v>1</x:v></x:c><x:c><x:v>2</x:v></x:c></x:row>' +
    '<x:row><x:c><x:v>3</x:v></x:c></x:row><x:row r="1048576"><x:c r="XFD1048576" s="0"/></x:row></x:sheetData></x:worksheet>';
  expect(await textOf({ xml })).toBe('\n,1,2\n3,,');
});

describe('merged cells', () => {
  test('in a header of two rows give the same columns as without them', async () => {
    const rows = cellsOf(
      'Results / Name,Country,Problems,,Total / ,,1,2, / P,A,4,5,9 / Q,,4,4,8 / R,B,1,1,2 / S,,0,1,1',
    );
    const merges = ['A1:E1', 'A2:A3', 'B2:B3', 'C2:D2', 'E2:E3', 'B4:B5', 'B6:B1048576'];
    const solved = olympiad.fromText({ text: await textOf({ rows, merges }) });
    expect(solved.columns.map(({ header }) => header)).toEqual([
      'Name',
      'Country',
      'Problems 1',
      'Problems 2',
      'Total',
    ]);
    expect([diplomasOf(solved), warningCodes(solved)]).toEqual(['A 2/-, B 0/1', []]);
  });

  test('in a header fill no row below it', async () => {
    const rows = cellsOf('Name,Country,P1,Total / ,,25,50 / P,A,4,9 / Q,B,1,2');
    const solved = olympiad.fromText({
      text: await textOf({ rows, merges: ['A1:A2', 'B1:B2'] }),
      skipIncompleteRows: true,
    });
    expect([solved.participantCount, solved.skippedCount]).toEqual([2, 1]);
  });

  test.each([
    ['Name,Country,Score,Note / P,A,9,X / ,,,Y / Q,B,8,Z', 3, olympiad.fromText, '-1\n-1\n', []],
    ['Rank,University,Note / 1,A,X / ,,Y / 2,B,Z', 2, olympiad.fromText, '-1\n-1\n', ['MERGED_CELLS']],
    ['Ann,Bo,Cy,Note / rock,scissors,scissors,X y / ,,,Y z', 3, rps.scoreText, '2 0 0\n', []],
    ['Ht,Wingspan,PTS,REB,AST,Note / 200,200,1,1,1,X / ,,,,,Y', 5, draft.gradeText, '3\n', []],
  ])('make no second entry of a tall row in %s', async (table, width, judge, output, accept: any[]) => {
    const merges = [...'ABCDE'.slice(0, width)].map((column) => `${column}2:${column}3`);
    const text = await textOf({ rows: cellsOf(table), merges });
    expect(questionCodes(() => judge({ text }))).toEqual(accept);
    const answer = judge({ text, accept });
    expect([answer.contestOutput, warningCodes(answer)]).toEqual([output, accept]);
    expect(answer.csv).toMatch(/Y[ z]*,ignored/);
  });

  test("do not make a province's total a participant", async () => {
    const solve = async (name: string) =>
      textOf({ rows: cellsOf(`Country,Name,Score / A,P,4 / ,Q,3 / ,${name},7`), merges: ['A2:A4'] });
    expect(olympiad.fromText({ text: await solve('Total') }).participantCount).toBe(2);
    const text = await solve('');
    expect(refusal(() => olympiad.fromText({ text })).message).toMatch(/^Line 4.*may be a total/);
  });

  test("that hold a team's total are a question", async () => {
    const text = await textOf({
      rows: cellsOf('Team,Name,Total / A,P,7 / A,Q, / B,R,5 / B,S,'),
      merges: ['C2:C3', 'C4:C5'],
    });
    expect(questionCodes(() => olympiad.fromText({ text }))).toEqual(['MERGED_CELLS']);
  });
});

test('hidden rows can be left out and put back, until their lines are edited', async () => {
  const all = await read({ rows: cellsOf('Team / A / , / B'), hiddenRows: [2, 3] });
  const without = setHiddenRows(all, true);
  expect([all.hiddenRows, without]).toEqual([[{ line: 2, text: 'A' }], 'Team\n\n\nB']);
  expect(setHiddenRows({ ...all, text: without }, false)).toBe(all.text);
  expect(setHiddenRows({ ...all, text: `Title\n${all.text}` }, true)).toBeUndefined();
});

describe('formulas', () => {
  const STALE = { settings: '<calcPr fullCalcOnLoad="1"/>' };
  const zero = { formula: 'X', value: 0 };
  const table = (header: string, ...rows: Cell[][]) => ({ rows: [header.split(','), ...rows] });

  test.each([
    ['Team,Score', ['A', zero], (text) => olympiad.fromText({ text, ...SKIP })],
    ['Team,Sum', ['A', { formula: 'X' }], (text) => olympiad.fromText({ text, ...SKIP })],
    ['Team,Rank', ['A', zero], (text) => olympiad.fromText({ text })],
    ['Team,Score', [zero, 1], (text) => olympiad.fromText({ text })],
    ['Team,Score,Year', ['A', 1, zero], (text) => olympiad.fromTextByGroup({ text, groupBy: ['Year'] })],
    ['Ht,Wingspan,PTS,REB,AST', [200, 200, zero, 1, 1], (text) => draft.gradeText({ text, ...SKIP })],
    ['Ann,Bo,Cy', ['rock', 'rock', zero], (text) => rps.scoreText({ text })],
  ])('that were never calculated are refused in %s, case %#', async (header, row, judge) => {
    const text = await textOf(table(header, row, row), STALE);
    expect(refusal(() => judge(text)).message).toMatch(/never calculated.*recalculate/);
  });

  test('stop nothing in another column, in a total, or filled down past the table', async () => {
    const error = { formula: 'X', value: '#DIV/0!', type: 'e' };
    const plan = table(
      'Name,Team,Score,Rank',
      ['P', 'A', 9, zero],
      ['Q', 'B', 8, zero],
      ['Total', null, zero],
      [null, null, error, zero],
    );
    const solved = olympiad.fromText({ text: await textOf(plan, STALE) });
    expect([diplomasOf(solved), warningCodes(solved)]).toEqual(['A 1/-, B 0/-', []]);
  });

  test('may really be 0', async () => {
    expect(await textOf(table('Team,Score', ['A', zero], ['B', { formula: 'X', value: 2 }]), STALE)).toBe(
      lines('Team,Score / A,0 / B,2'),
    );
    const text = await textOf(table('Team,Score', ['A', zero], ['B', zero]));
    expect(questionCodes(() => olympiad.fromText({ text }))).toEqual(['SPOILT_VALUES']);
  });
});

describe('refusals', () => {
  afterEach(() => jest.restoreAllMocks());
  const rows = cellsOf('Team,Score / Northia,1 / Southia,2');

  test.each([
    ['bytes', 100, /has more than 100 bytes,/],
    ['bytes when unpacked', 400, /more than 400 bytes when unpacked/],
    ['cells', 5, /more than 5 cells/],
    ['characters', 20, /more than 20 characters/],
  ] as const)('past the limit on %s', async (unit, limit, message) => {
    jest.replaceProperty(WORKBOOK_LIMITS, unit, limit);
    await expect(read({ rows })).rejects.toThrow(message);
  });

  test('too many cells are counted before any is parsed', async () => {
    jest.replaceProperty(WORKBOOK_LIMITS, 'cells', 5);
    await expect(read(sheet(`<broken${'<c><v>1</v></c>'.repeat(6)}`))).rejects.toThrow(
      /has more than 5 cells/,
    );
  });

  test.each([
    '<row><c><v>1</v></row>',
    '<row><c t="s"><v>7</v></c></row>',
    '<row r="1"><c><v>1</v></c></row><row r="1"><c><v>2</v></c></row>',
  ])('%s is damaged', async (xml) => {
    await expect(read(sheet(xml))).rejects.toThrow(/^is damaged/);
  });

  test('a sheet that does not match its checksum is damaged', async () => {
    const bytes = await workbookOf({ One: { rows } });
    bytes[bytes.indexOf('PK\x01\x02') + 16] ^= 1;
    await expect((await openWorkbook(bytes))[0].read()).rejects.toThrow(/damaged/);
  });
});
