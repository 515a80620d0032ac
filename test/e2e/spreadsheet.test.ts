import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { umpire } from '../support/command';
import { fixturePath, scratchFolder } from '../support/files';
import { type Cell, cellsOf, workbookOf as xlsxOf } from '../support/workbook';

// Workbooks as LibreOffice saves them. It must be on PATH, as `soffice`.

const folder = scratchFolder();
const PROFILES = { 'en-US': profileIn('en-US'), 'ru-RU': profileIn('ru-RU') };

function profileIn(locale: string) {
  const profile = scratchFolder();
  mkdirSync(join(profile, 'user'));
  writeFileSync(
    join(profile, 'user', 'registrymodifications.xcu'),
    '<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">' +
      `<prop oor:name="ooSetupSystemLocale"><value>${locale}</value></prop></item></oor:items>`,
  );
  return profile;
}

/** Has LibreOffice save files of one type, in one start. */
function savedAll(files: string[], kind = 'xlsx', separator = ',', locale = 'en-US') {
  const settings = [`-env:UserInstallation=${pathToFileURL(PROFILES[locale])}`, '--headless'];
  // The separator, quotes and UTF-8.
  const filter = files[0].endsWith('.csv') ? [`--infilter=CSV:${separator.charCodeAt(0)},34,76`] : [];
  execFileSync('soffice', [...settings, ...filter, '--convert-to', kind, '--outdir', folder, ...files], {
    stdio: 'pipe',
  });
  return files.map((file) => savedAs(file, kind));
}

const savedAs = (file: string, kind: string) => join(folder, `${parse(file).name}.${kind.split(':')[0]}`);
const saved = (file: string, ...how: string[]) => savedAll([file], ...how)[0];

const solve = (problem: string, file: string, ...flags: string[]) =>
  umpire(['solve', problem, file, ...flags]);

const TABLES = [
  ['draft', 'draft-scouting.csv', []],
  ['olympiad', 'olympiad-results.csv', ['--accept', 'all']],
  ['olympiad', 'cases/percent.csv', []],
  ['olympiad', 'cases/grades-one-rank.csv', ['--group-by', 'Класс']],
  ['rps', 'cases/two-matches.csv', ['--group-by', 'Match']],
  ['draft', 'cases/feet-format.xlsx', ['--format', 'csv']],
  ['olympiad', 'cases/hidden-rows.xlsx', ['--skip-hidden-rows', '--format', 'csv']],
  ['olympiad', 'cases/hidden-rows.xlsx', ['--accept', 'HIDDEN_ROWS', '--format', 'csv']],
  ...['date-times', 'hidden-sheet', 'merged-place', 'merged-country', 'no-cell-refs'].map((name) => [
    'olympiad',
    `cases/${name}.xlsx`,
    ['--format', 'csv'],
  ]),
] as [string, string, string[]][];

describe('once it is saved as a workbook,', () => {
  const KINDS = ['xlsx', 'ods'];
  beforeAll(() => {
    const files = [...new Set(TABLES.map(([, name]) => fixturePath(name)))];
    for (const type of ['.csv', '.xlsx'])
      for (const kind of KINDS)
        savedAll(
          files.filter((file) => file.endsWith(type)),
          kind,
        );
  });

  test.each(TABLES)('%s %s gives the same', (problem, name, flags) => {
    const before = solve(problem, fixturePath(name), ...flags);
    for (const kind of KINDS)
      expect(solve(problem, savedAs(name, kind), ...flags)).toEqual({ ...before, status: 0 });
  });
});

test('formulas give what the spreadsheet calculated, errors included', () => {
  const file = join(scratchFolder(), 'formulas.csv');
  writeFileSync(
    file,
    'Name,Team,A,B,Total\nP,N,0.1,0.2,=C2+D2\nQ,S,0.3,0,=C3+D3\nR,S,0,0,=C4+D4\nS,N,1,0,=C5/D5\n',
  );
  const { stdout } = solve('olympiad', saved(file), '--skip-incomplete-rows', '--format', 'csv');
  expect(stdout).toMatch(
    /P,N,0.1,0.2,0.3,1,.*Q,S,0.3,0,0.3,1,.*R,S,0,0,0,3,.*skipped: lacks score \(""#DIV\/0!""\)/s,
  );
});

describe('the cells of an .xlsx workbook', () => {
  const CELLS: [number, string][] = [
    [60.599999999999994, 'General'],
    [1234.567, '#,##0.00'],
    [0.905, '0%'],
    [12.55, '0.0" pts"'],
    [-3.5, '0;(0)'],
    [0, '0;-0;"-"'],
    [81.3, '# ?/4'],
    [12345, '0.0E+00'],
    [40, '0"/42"'],
    [7, '000'],
    [68, `0\\'0\\"`],
    [68.5, `0\\'0\\"`],
    [611, '0"-"00'],
    [2, '[=1]"rock";[=2]"paper";"scissors"'],
    [47000, 'dd.mm.yy'],
    [47000, 'dd.mm'],
    [47000, 'd mmmm yyyy'],
    [47000.4166666667, 'm/d/yyyy h:mm'],
    [47000, 'm-d'],
    [47000, 'd-mmm'],
    [0.4166666667, 'hh:mm:ss'],
    [1.5, '[h]:mm'],
  ];
  const rows: Cell[][] = [
    ...cellsOf('Team,Score,Note / A,2,x / ,1,y'),
    ...CELLS.map(([value, format], at): Cell[] => [`T${at}`, 1, { value, format }]),
    ...['1/0', '1=1'].map((formula): Cell[] => ['F', 1, { formula }]),
    ...[1, 2, 3].map((at): Cell[] => ['G', 1, { formula: `A${CELLS.length + 5 + at}&"я"` }]),
  ];
  const file = join(scratchFolder(), 'cells.xlsx');
  const notesIn = (path: string) => {
    const { stdout } = solve('olympiad', path, '--sheet', 'Two', '--accept', 'all', '--format', 'csv');
    return Papa.parse<string[]>(stdout.trim()).data.map(([team, , note]) => `${team} ${note}`);
  };
  let notes: string[];
  beforeAll(async () => {
    writeFileSync(file, await xlsxOf({ One: { rows: cellsOf('Notes') }, Two: { rows, merges: ['A2:A3'] } }));
    notes = notesIn(saved(file));
    expect([notes.length, notes[2], notes.at(-3)]).toEqual([rows.length, 'A y', 'G Gя']);
  });

  test.each(['ods', 'xls'])('are the same in an .%s one', (kind) => {
    expect(notesIn(saved(file, kind))).toEqual(notes);
  });
});

test('a hidden column of an .ods workbook stays out of the result', () => {
  const file = fixturePath('cases/hidden-column.xlsx');
  expect(solve('olympiad', saved(file, 'ods'), '--format', 'csv')).toEqual(
    solve('olympiad', file, '--format', 'csv'),
  );
});

describe('a result file', () => {
  const NOTES = ['a,=1+1,b', '=1+1', '"x;=2+2"', 'x|@SUM(1)', '"x\t+A1"', '"x\n=3+3"'];
  const write = (name: string, text: string) => {
    const file = join(scratchFolder(), name);
    writeFileSync(file, text);
    return file;
  };
  const withNotes = (header: string, row: (at: number) => string) =>
    [`${header};Note`, ...NOTES.map((note, at) => `${row(at)};${note}`)].join('\n');
  const formulasIn = (file: string, separator: string) =>
    readFileSync(saved(file, 'fods', separator), 'utf8').match(/table:formula="[^"]*"/g) ?? [];
  const SENT = {
    draft: () => [
      write(
        'stats.csv',
        withNotes('Player;G;PTS;REB;AST', (at) => `P${at};10;${100 + 30 * at};${25 * at};40`),
      ),
      ...[
        '--join',
        write('sizes.csv', 'Name,Height,Wingspan\nP0,81,83.875\nP1,7-4,99\nP2,80,90\nP3,88,91.5\nP4,75,80'),
      ],
      ...['--column', 'games=G', '--range', 'points=12.5:18', '--skip-incomplete-rows'],
    ],
    olympiad: () => [
      write(
        'results.csv',
        withNotes('rok;kraj;suma', (at) => `${2030 + (at % 2)};${['A', '=B', 'C,=D'][at % 3]};${at},5`),
      ),
      ...[
        '--column',
        'province=kraj',
        '--column',
        'score=suma',
        '--diploma-percent',
        '70',
        '--group-by',
        'rok',
        '--where',
        'Note!==1+1',
      ],
    ],
    rps: () => [
      write(
        'log.csv',
        withNotes('Ann;Bo;Cy', (at) => `rock;paper;${at % 2 ? 'rock' : 'paper'}`),
      ),
      '--names',
      '=X,Y,Z',
    ],
  };

  test.each(Object.keys(SENT))(
    'of the %s gives the same answer once it is saved again, and has no formula',
    (problem) => {
      const [file, ...flags] = SENT[problem]();
      const result = write('result.csv', solve(problem, file, ...flags, '--format', 'csv').stdout);
      const sent = solve(problem, file, ...flags, '--format', 'table').stdout;
      for (const kind of ['xlsx', 'csv:Text - txt - csv (StarCalc):44,34,76']) {
        const { status, stdout, stderr } = solve(problem, saved(result, kind, ';'), '--format', 'table');
        expect([status, stdout, stderr.includes('warning')]).toEqual([0, sent, false]);
      }
      for (const separator of ',;|\t') expect(formulasIn(result, separator)).toEqual([]);
      // The sender's own file does have them.
      expect(formulasIn(file, ',')).not.toEqual([]);
    },
  );

  describe.each([
    ['en-US', '91.5'],
    ['ru-RU', '91,5'],
  ])('as a workbook, in %s,', (locale, decimal) => {
    const workbookOf = (problem: string, file: string, ...flags: string[]) => {
      const result = join(scratchFolder(), 'result.xlsx');
      expect(solve(problem, file, ...flags, '--output', result).status).toBe(0);
      return result;
    };

    test('shows its cells as they were', () => {
      const file = write('cells.csv', 'Team,Score,A,B,C,D\nN,91.5,6-7,007,=1+1,_x0041_xa\nS,80,,,,');
      // Every text is put in quotes, and a number is written as it is shown.
      const shown = saved(
        workbookOf('olympiad', file),
        'csv:Text - txt - csv (StarCalc):59,34,76,1,,0,true',
        ',',
        locale,
      );
      expect(readFileSync(shown, 'utf8')).toContain(
        `\n"N";${decimal};"6-7";"007";"=1+1";"_x0041_xa";1;"yes"`,
      );
    });

    test.each(Object.keys(SENT))('gives the same answer for the %s once it is saved again', (problem) => {
      const [file, ...flags] = SENT[problem]();
      const again = saved(workbookOf(problem, file, ...flags), 'xlsx', ',', locale);
      const { status, stdout, stderr } = solve(problem, again, '--format', 'table');
      const sent = solve(problem, file, ...flags, '--format', 'table').stdout;
      expect([status, stdout, stderr.includes('warning')]).toEqual([0, sent, false]);
    });
  });
});
