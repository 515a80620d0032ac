import { readFileSync } from 'node:fs';
import { umpire } from '../support/command';
import { fixturePath } from '../support/files';
import { cellsOf, workbookOf } from '../support/workbook';

const run = (problem: string, input: Buffer, ...flags: string[]) =>
  umpire(['solve', problem, ...flags], { input });
const file = (name: string) => readFileSync(fixturePath(`cases/${name}.xlsx`));
const sheet = (text: string) => ({ rows: cellsOf(text) });

function judged(input: Buffer, ...flags: string[]) {
  const { provinces, notices } = JSON.parse(run('olympiad', input, '--format', 'json', ...flags).stdout);
  return {
    diplomas: provinces.map(({ name, diplomas }) => `${name} ${diplomas}`).join(', '),
    warnings: notices.filter(({ severity }) => severity === 'WARNING').map(({ message }) => message),
  };
}

test.each([
  ['chart-sheet', [], 'North 1, South 1'],
  ['hidden-rows', ['--skip-hidden-rows'], 'Northia 2, Southia 0'],
  ['hidden-sheet', [], 'Northia 2, Southia 0'],
  ['merged-place', [], 'Northia 2, Southia 1'],
  ['merged-country', [], 'Northia 2, Southia 0'],
  ['no-cell-refs', [], 'Northia 2, Southia 0'],
])('%s with %j is answered without a warning', (name, flags, diplomas) => {
  expect(judged(file(name), ...flags)).toEqual({ diplomas, warnings: [] });
});

test.each([
  ['stray-cell', /sheet "Results" reaches as far as XFD1048576/],
  ['formula-zero', /Line 2, column 5.*never calculated/],
  ['date-rank', /Line 3.*turned a place such as 2-3 into a date/],
])('%s is refused', (name, message) => {
  expect(run('olympiad', file(name))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('hidden rows count, with a warning', () => {
  const warning = 'Counted 2 hidden rows, on lines 6 and 7. To leave them out, add --skip-hidden-rows.';
  expect(judged(file('hidden-rows')).warnings).toEqual([warning]);
  expect(run('olympiad', file('hidden-rows')).stderr).toContain(`warning: ${warning}`);
});

test('heights and times are what their cells say', () => {
  expect(run('draft', file('feet-format'), '--format', 'json').stdout).toContain('203.2');
  expect(run('olympiad', file('date-times'), '--format', 'csv').stdout).toContain(
    'N0,C,9,2026-03-01T10:00:00,',
  );
});

describe('of several sheets', () => {
  const Results = sheet('Team,Score / A,9 / B,8');
  const Old = { ...Results, isHidden: true };
  const Notes = sheet('Problem,Points / 1,7 / 2,7');
  const Far = {
    xml: '<worksheet><sheetData><row r="999999"><c r="ZZ999999"><v>1</v></c></row></sheetData></worksheet>',
  };

  test('the only table is taken, with a notice', async () => {
    const book = await workbookOf({ Notes, Blank: {}, Form: sheet('Team,Score'), Results, Old });
    expect(run('olympiad', book).stderr).toMatch(
      /^notice: Read sheet "Results", and passed over "Notes", "Form" and "Old" \(hidden\)/,
    );
    const log = await workbookOf({
      Table: sheet('Player,Won,Lost / Ann,7,3 / Bo,3,7'),
      Log: sheet('Ann,Bo,Cy / r,s,s'),
    });
    expect(run('rps', log).stdout).toBe('2 0 0\n');
  });

  test('one with a slip in it is not passed over for another', async () => {
    const book = await workbookOf({ Final: sheet('Team,Score / A,9x / B,8'), Results, Old });
    expect(run('olympiad', book).stderr).toMatch(
      /several sheets.*--sheet.*"Final", "Results" and "Old" \(hidden\)/,
    );
  });

  test('a larger table with other headers gets a warning', async () => {
    const book = await workbookOf({ All: sheet('Name,Land,Punkte / P,A,5 / Q,A,4 / R,B,8'), Results });
    expect(judged(book).warnings).toEqual([
      expect.stringMatching(/"Results", but sheet "All" holds a larger table/),
    ]);
  });

  test('a hidden one is read only by name', async () => {
    const book = await workbookOf({ Blank: {}, Old });
    expect(run('olympiad', book).stderr).toMatch(/no data on a visible sheet.*"Old"/);
    expect(judged(book, '--sheet', 'old').diplomas).toBe('A 1, B 0');
  });

  test('one that cannot be read stops no other', async () => {
    const book = await workbookOf({ Far, Results });
    expect(judged(book)).toEqual({
      diplomas: 'A 1, B 0',
      warnings: [expect.stringMatching(/sheet "Far" reaches as far as ZZ999999/)],
    });
    expect(judged(book, '--sheet', 'Results').warnings).toEqual([]);
  });
});
