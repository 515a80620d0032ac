import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { umpire } from '../support/command';
import { scratchFolder } from '../support/files';
import { seeded, shuffled } from '../support/random';
import { solveHere } from '../support/solve';

const folder = scratchFolder();

function saved(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Throws what the user would be told. */
async function run(...args: string[]) {
  const { exitCode, ...written } = await solveHere(args);
  if (exitCode) throw new Error(written.stderr);
  return written;
}

/** What a reader sees of an answer. Lines and positions move, since filtered rows and titles go. */
const seen = (json: string) =>
  JSON.parse(json, (key, value) => (['line', 'columns', 'notices'].includes(key) ? undefined : value));

interface Case {
  rows: unknown[][];
  joined?: unknown[][];
  flags: string[][];
}

const some = (...flags: string[][]) => fc.subarray(flags);
const delimiters = fc.constantFrom(...',;|\t');
const note = fc.constantFrom('', 'a,=1+1,b', '=A1', 'x; y | z', 'say "so"', 'two\nlines', '-', "'", 'Итог');
const rowsOf = (...cells: fc.Arbitrary<unknown>[]) =>
  fc.array(fc.tuple(...cells), { minLength: 2, maxLength: 30, size: 'max' });
const orMissing = (cell: fc.Arbitrary<unknown>) =>
  fc.oneof({ arbitrary: cell, weight: 12 }, fc.constantFrom('', 'DNP'));
const year = fc.constantFrom('2030', '2031', '');

const boards: fc.Arbitrary<Case> = fc
  .tuple(
    rowsOf(
      year,
      fc.constantFrom('6-7', '205', '2.21'),
      orMissing(fc.nat(40)),
      fc.nat(9),
      fc.nat(9),
      fc.nat({ max: 3 }),
      note,
    ),
    rowsOf(year, fc.constantFrom('7-3', '190'), orMissing(fc.constantFrom('83.875', '7-1', '251.5', '199'))),
    some(
      ['--range', 'points=2.5:9'],
      ['--range', 'wingspan=190:214'],
      ['--column', 'games=G'],
      ['--join-column', 'height=#3'],
      ['--where', 'Year!=2031'],
      ['--join-where', 'Year!=2030'],
    ),
  )
  .map(([own, second, flags]) => ({
    rows: [
      ['Class of 2031'],
      ['Player', 'Year', 'Height', 'PTS', 'REB', 'AST', 'G', 'Note'],
      ...own.map((cells, at) => [`P${at}`, ...cells]),
    ],
    joined: [['Name', 'Year', 'Height', 'Wingspan'], ...second.map((cells, at) => [`p${at}`, ...cells])],
    flags: [...flags, ['--skip-incomplete-rows']],
  }));

const olympiads: fc.Arbitrary<Case> = fc
  .tuple(
    rowsOf(
      year,
      fc.constantFrom('A', 'B', 'C, D', '=E', 'F;G', ''),
      fc.nat(9),
      orMissing(fc.nat(20)),
      fc.constantFrom('', 'Guest'),
      note,
    ),
    some(
      ['--diploma-percent', '33.5'],
      ['--group-by', 'rok'],
      ['--group-by', '#5'],
      ['--where', '#5!=Guest'],
      ['--where', 'rok=2030', '--where', 'rok='],
    ),
    fc.constantFrom('score=#3', 'score=#4', 'rank=#3'),
  )
  .map(([rows, flags, order]) => ({
    rows: [['rok', 'kraj', 'suma', 'suma', '', 'a,=b'], ...rows],
    flags: [...flags, ['--column', 'province=kraj', '--column', order, '--skip-incomplete-rows']],
  }));

const gesture = fc.constantFrom('rock', 'paper', 'scissors');
const logs: fc.Arbitrary<Case> = fc
  .tuple(
    rowsOf(fc.constantFrom('I', 'II'), gesture, gesture, gesture),
    fc.constantFrom([], [['Match', 'Ann', 'Bo', 'Cy']], [['Match', 'Ann', 'Ann', 'Cy']]),
    some(['--group-by', '#1'], ['--where', '#1!=III']),
    fc.constantFrom([], ['--names', 'X,Y,Z'], ['--names', '=X,Round,round']),
  )
  .map(([rows, header, flags, names]) => ({ rows: [...header, ...rows], flags: [...flags, names] }));

test.each([
  ['draft', boards],
  ['olympiad', olympiads],
  ['rps', logs],
])('the recipient of a %s result sees what its sender saw, with no flag', async (problem, cases) => {
  const property = fc.asyncProperty(
    cases,
    delimiters,
    delimiters,
    async ({ rows, joined, flags }, delimiter, other) => {
      const file = saved('sent.csv', `sep=${delimiter}\n${Papa.unparse(rows, { delimiter })}`);
      const second = joined
        ? ['--join', saved('joined.csv', Papa.unparse(joined, { delimiter: other }))]
        : [];
      const send = async (format: string) =>
        (await run(problem, file, ...second, ...flags.flat(), '--accept', 'all', '--format', format)).stdout;
      const csv = await send('csv');

      const received = await run(problem, saved('result.csv', csv), '--format', 'json');
      expect(seen(received.stdout)).toEqual(seen(await send('json')));
      expect(received.stderr).not.toMatch(/differs from|not understood|No row has/);

      const [header, ...body] = Papa.parse<string[]>(csv.replace(/\r\n$/, ''), { delimiter }).data;
      const named = header.filter(Boolean);
      expect(new Set(named).size).toBe(named.length);
      // A game log's totals depend on its order.
      if (problem === 'rps') return;
      const sorted = saved('sorted.csv', Papa.unparse([header, ...shuffled(body)], { delimiter: other }));
      // Rows in another order may raise other doubts.
      expect((await run(problem, sorted, '--accept', 'all', '--format', 'json')).stderr).not.toMatch(
        /differs from/,
      );
    },
  );
  await fc.assert(property, seeded(400));
});

describe('recorded options', () => {
  const TABLE = 'Year,Team,Sum,Rank\n1,A,4,4\n1,B,3,3\n1,C,2,2\n1,D,1,1\n1,E,,';
  const FLAGS = [
    '--diploma-percent',
    '75',
    '--column',
    'score=Sum',
    '--group-by',
    'Year',
    '--skip-incomplete-rows',
    '--accept',
    'RANK_DISAGREES',
  ];
  const solve = (input: string, ...flags: string[]) => umpire(['solve', 'olympiad', ...flags], { input });
  let csv: string;
  beforeAll(() => void (csv = solve(TABLE, ...FLAGS, '--format', 'csv').stdout));

  test('are applied with a notice, and groups come as a table', () => {
    const { stdout, stderr } = solve(csv);
    expect(stdout).toBe(solve(TABLE, ...FLAGS).stdout);
    expect(stderr).toContain(
      'notice: Applied the options that this result file records: diploma percentage 75; score from column "Sum"; group by "Year"; accept RANK_DISAGREES; skip incomplete rows.',
    );
  });

  test.each([
    [['--diploma-percent', '50'], /down to place 2/, /records: score from/],
    [['--column', 'rank=Rank'], /1 {2}D /, /records: diploma percentage 75; group by/],
    [['--no-recorded-options', '--skip-incomplete-rows'], /^-?\d\n/, /^(?!.*Applied)/s],
  ])('give way to %j, with a warning that the result differs', (flags, answer, notice) => {
    const { stdout, stderr } = solve(csv, ...flags);
    expect(stdout).toMatch(answer);
    expect(stderr).toMatch(notice);
    expect(stderr).toContain("warning: This answer differs from the file's own result");
  });

  test('give way to one range at a time', () => {
    const draft = (input: string, ...flags: string[]) =>
      umpire(['solve', 'draft', '--format', 'csv', ...flags], { input }).stdout;
    const sent = draft('1 205 225 15 4 5', '--range', 'points=1:2', '--range', 'assists=1:2');
    expect(draft(sent, '--range', 'points=3:4')).toContain(
      'points range 3 to 4 (Umpire),Option: assists range 1 to 2',
    );
  });
});

test.each([
  ['padding', ','.repeat(16_000), 1e6],
  ['headers over short rows', ',x'.repeat(16_000), 2e8],
])('the result of a table with %s is written in a small heap', (_, end, most) => {
  const input = `Team,Score${end}\n${Array.from({ length: 10_000 }, (_, at) => `T${at % 50},${at}`).join('\n')}`;
  const { status, stdout } = umpire(['solve', 'olympiad', '--format', 'csv'], {
    input,
    env: { NODE_OPTIONS: '--max-old-space-size=100' },
  });
  expect([status, stdout.length < most, stdout.slice(-200).includes(',1,yes,')]).toEqual([0, true, true]);
});
