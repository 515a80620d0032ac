import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Archive } from '../../src/files/workbook/archive';
import type { Attributes } from '../../src/files/workbook/xml';
import { umpire } from '../support/command';
import { fixture, scratchFolder } from '../support/files';

function written(problem: string, input: string, ...flags: string[]) {
  const file = join(scratchFolder(), 'result.xlsx');
  return { file, ...umpire(['solve', problem, '--output', file, ...flags], { input }) };
}

/** The values as they are stored, row by row, and the attributes of every element. */
async function sheetOf(input: string, ...flags: string[]) {
  const { file, status, stderr } = written('olympiad', input, '--accept', 'all', ...flags);
  expect({ status, stderr }).toMatchObject({ status: 0 });
  const archive = await Archive.open(readFileSync(file));
  const rows: (string | number)[][] = [];
  const elements: Record<string, Attributes[]> = {};
  await archive.part('/xl/worksheets/sheet1.xml').visit({
    open(element, attributes) {
      (elements[element] ??= []).push(attributes);
      if (element === 'row') rows.push([]);
    },
    text: (text) => rows.at(-1)?.push(elements.c.at(-1).t ? text : Number(text)),
  });
  return { rows, elements };
}

async function notesOf(delimiter: string, notes: string[], ...flags: string[]) {
  const lines = [['Note', 'Team', 'Score'], ...notes.map((note, at) => [note, `T${at}`, at])];
  const { rows } = await sheetOf(lines.map((cells) => cells.join(delimiter)).join('\n'), ...flags);
  return rows.slice(1).map(([note]) => note);
}

test('text stays text', async () => {
  const notes = ['6-7', '007', '=1+1', '@a', '+7', '-0', '1e3', '90%', '123456789012', '0.1234567890123456'];
  expect(await notesOf(',', [...notes, '="12"', '"a, ""b""\n<c>"'])).toEqual([...notes, '12', 'a, "b"\n<c>']);
});

test('what XML cannot hold is written by its code, and what looks like a code is kept from being one', async () => {
  expect(await notesOf(',', ['a\x01b\uffff', '_x0041_x0042_', '_x0041\x02'])).toEqual([
    'a_x0001_b_xFFFF_',
    '_x005F_x0041_x005F_x0042_',
    '_x005F_x0041_x0002_',
  ]);
});

test.each([
  [',', ['91.5', '-3', '0', '83.875'], [91.5, -3, 0, 83.875]],
  [';', ['91,5', '80'], [91.5, 80]],
  ['\t', ['91,5', '83,875'], [91.5, 83.875]],
  [',', ['12.0', '11.5'], [12, 11.5]],
  [',', ['1.10', '1.1'], ['1.10', 1.1]],
  [',', ['1.200', '1.300'], ['1.200', '1.300']],
  [',', ['"1,200"', '"1,234"'], ['1,200', '1,234']],
  [';', ['1.234', '5'], ['1.234', 5]],
  [';', ['1,200', '1,50', '2,5'], ['1.200', '1.50', 2.5]],
])('between %j, %j become %j', async (delimiter, notes, values) => {
  expect(await notesOf(delimiter, notes)).toEqual(values);
});

test('each column shows its own number of decimals', async () => {
  const { file } = written(
    'olympiad',
    'Team,Score,A,B,C\nN,2,1.0,2.50,3.0\nS,1,4.5,5.00,6.5',
    '--accept',
    'all',
  );
  const { stdout } = umpire(['solve', 'olympiad', file, '--format', 'csv']);
  expect(stdout).toMatch(/\nN,2,1,2.5,3,.*\nS,1,4.5,5,6.5,/s);
  const formats: string[] = [];
  const styles: string[] = [];
  const archive = await Archive.open(readFileSync(file));
  await archive.part('/xl/styles.xml').visit({
    open(element, { numFmtId, formatCode }) {
      if (element === 'numFmt') formats[Number(numFmtId)] = formatCode;
      if (element === 'cellXfs') styles.length = 0;
      if (element === 'xf') styles.push(formats[Number(numFmtId)]);
    },
  });
  const shown: Record<string, string> = {};
  await archive
    .part('/xl/worksheets/sheet1.xml')
    .visit({ open: (_, { r, s = 0 }) => (shown[r] = styles[Number(s)]) });
  expect(shown).toMatchObject({ B2: undefined, C2: '0.0', D2: '0.00', E2: '0.0' });
});

test('a value that a recorded filter names stays as the filter has it', async () => {
  expect(await notesOf(';', ['1,234', '1,234', '2'], '--where', 'Note=1,234')).toEqual(['1,234', '1,234']);
});

test.each([
  [1, 'Team,Score,2030\nN,2,1\nS,1,1'],
  [2, 'Team,Score,Tasks,\n,,1,2\nN,2,1,1\nS,1,1,0'],
])('a header of %d rows is frozen, and is text', async (count, input) => {
  const { rows, elements } = await sheetOf(input);
  expect(elements.pane).toMatchObject([{ state: 'frozen', ySplit: String(count) }]);
  expect(rows.findIndex((cells) => cells.some((cell) => typeof cell === 'number'))).toBe(count);
});

test('columns fit their cells, up to a width', async () => {
  const { elements } = await sheetOf(`Team,Score,Note\n${'N'.repeat(30)},2,${'x'.repeat(500)}\nS,1,`);
  const [team, score, note] = elements.col.map(({ width }) => Number(width));
  expect([team > 30 && team < 40, score < 12, note]).toEqual([true, true, 60]);
});

test.each([
  ['draft', fixture('draft-scouting.csv'), ['--range', 'points=12.5:18']],
  ['draft', 'Player;Height;Wingspan;PTS;REB;AST\nP;81,250;83,875;12,0;5;4\nQ;80;91,5;21,5;5;4', []],
  ['draft', 'Player;Height;Wingspan;G;PTS;REB;AST\nP;6-7;7-1;80;1,200;400;320', ['--column', 'games=G']],
  ['draft', 'Player\tHeight\tWingspan\tPTS\tREB\tAST\nP\t81\t83,875\t12\t5\t4', []],
  ['rps', fixture('cases/two-matches.csv'), ['--group-by', 'Match']],
  ['olympiad', fixture('cases/two-row-header-olympiad.csv'), []],
  ['olympiad', "Team;Score\n'=N;1,200\n=S;1,25\n007;1,30\n7;1,125\n_x0041_;1", []],
  ['olympiad', 'Team;Score\nN;12,345%\nS;12,5%', []],
])('the workbook of %s %# opens with the same answer', (problem, input, flags) => {
  const sent = umpire(['solve', problem, '--format', 'table', ...flags], { input }).stdout;
  const again = umpire(['solve', problem, written(problem, input, ...flags).file, '--format', 'table']);
  expect(again).toEqual({ status: 0, stdout: sent, stderr: expect.not.stringContaining('warning') });
});

test.each([
  [
    '32,768 characters in a cell of column 3 ("Note")',
    'olympiad',
    `Team,Score,Note\nN,1,${'x'.repeat(32_768)}`,
  ],
  ['16,388 columns', 'olympiad', `Team,Score${',x'.repeat(16_382)}\nN,1`],
  [
    '10,056,030 cells',
    'olympiad',
    `Team,Score${',x'.repeat(10_000)}${'\nN,1'.repeat(502)}${'\nS,2'.repeat(502)}`,
  ],
  ['1,048,577 rows', 'rps', `1048576\n${'1 1 1\n'.repeat(1_048_576)}`],
])('a result with %s is refused', (size, problem, input) => {
  const { status, stderr, file } = written(problem, input);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`error: The result has ${size}, and`)]);
  expect(() => readFileSync(file)).toThrow('ENOENT');
});
