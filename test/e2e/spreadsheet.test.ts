import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { umpire } from '../support/command';
import { fixturePath, scratchFolder } from '../support/files';

// Workbooks as LibreOffice saves them. It must be on PATH, as `soffice`.

const [folder, profile] = [scratchFolder(), scratchFolder()];

function saved(file: string, kind = 'xlsx') {
  const settings = [`-env:UserInstallation=${pathToFileURL(profile)}`, '--headless'];
  // Commas, quotes and UTF-8.
  const filter = file.endsWith('.csv') ? ['--infilter=CSV:44,34,76'] : [];
  execFileSync('soffice', [...settings, ...filter, '--convert-to', kind, '--outdir', folder, file], {
    stdio: 'pipe',
  });
  return join(folder, `${parse(file).name}.${kind}`);
}

const solve = (problem: string, file: string, ...flags: string[]) =>
  umpire(['solve', problem, file, ...flags]);

test.each([
  ['draft', 'draft-scouting.csv', []],
  ['olympiad', 'olympiad-results.csv', []],
  ['olympiad', 'cases/percent.csv', []],
  ['olympiad', 'cases/grades-one-rank.csv', ['--group-by', 'Класс']],
  ['rps', 'cases/two-matches.csv', ['--group-by', 'Match']],
  ['draft', 'cases/feet-format.xlsx', ['--format', 'csv']],
  ...['date-times', 'hidden-rows', 'hidden-sheet', 'merged-place', 'merged-country', 'no-cell-refs'].map(
    (name) => ['olympiad', `cases/${name}.xlsx`, ['--format', 'csv']],
  ),
] as [string, string, string[]][])(
  '%s %s gives the same once it is saved as a workbook',
  (problem, name, flags) => {
    const before = solve(problem, fixturePath(name), ...flags);
    expect(solve(problem, saved(fixturePath(name)), ...flags)).toEqual({ ...before, status: 0 });
  },
);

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

test.each(['xls', 'ods'])('.%s is refused, with what to do', (kind) => {
  expect(solve('olympiad', saved(fixturePath('olympiad-results.csv'), kind)).stderr).toMatch(
    /Save it as \.xlsx/,
  );
});
