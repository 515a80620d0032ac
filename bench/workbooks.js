import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { against, measure, mediansOf, UMPIRE } from './command.js';
import { figure, printHeading, printRow, ratio } from './report.js';
import { pathOf } from './servers.js';
import { writeMerges, writeResults, writeResultsAsCsv, writeWorkbook } from './workbook-files.js';

const SMALL_HEAP = '--max-old-space-size=512';
const solve = (file) => [UMPIRE, 'solve', 'olympiad', file];
const rowOf = (count, cell) => () => `<row>${cell.repeat(count)}</row>`;

/** Writes a workbook that is past each limit, and gives a part of the message that must refuse it. */
const PAST_LIMITS = {
  'A value at XFD1048576': [
    (file) => writeWorkbook(file, 1, () => '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    'XFD1048576',
  ],
  '11,000,000 cells': [
    (file) => writeWorkbook(file, 220_000, rowOf(50, '<c s="0" t="n"><v>12.5</v></c>')),
    '10,000,000 cells',
  ],
  '700 MB when unpacked': [(file) => writeWorkbook(file, 7000, rowOf(100_000, ' ')), 'when unpacked'],
  'One long string in every cell': [
    (file) => writeWorkbook(file, 100_000, rowOf(9, '<c t="s"><v>0</v></c>'), ['я'.repeat(32_000)]),
    'characters',
  ],
  'A file of 101 MB': [(file) => writeFileSync(file, Buffer.alloc(101e6, 'PK\x03\x04')), '100,000,000 bytes'],
};

/** A table whose pupils and schools all have names of 40 Cyrillic letters. */
function schoolResults(count, schoolCount) {
  const nameOf = (number, start) =>
    String(number)
      .replace(/\d/g, (digit) => 'бвдежклпрф'[digit])
      .padStart(40, start);
  const rows = Array.from({ length: count }, (_, row) =>
    [nameOf(row, 'Участница'), nameOf(row % schoolCount, 'Гимназия'), ((row * 7919) % count) / 100].join(),
  );
  return ['Имя,Школа,Балл', ...rows].join('\n');
}

function resultWorkbook(folder) {
  const [schools, csv, xlsx] = ['schools.csv', 'result.csv', 'result.xlsx'].map((name) => join(folder, name));
  writeFileSync(schools, schoolResults(100_000, 25_000));
  for (const result of [csv, xlsx]) measure([...solve(schools), '--output', result]);
  const commands = {
    'Read it, as far as its text': [pathOf('workbook-step.js'), xlsx],
    'Write it, from the CSV result': [pathOf('workbook-step.js'), csv],
    'The command reads and judges it': solve(xlsx),
    'The command judges CSV and writes it': [...solve(schools), '--output', xlsx],
  };
  compare('The result workbook of 100,000 rows in 25,000 schools', 'Step', commands);
}

function compare(heading, subject, commands) {
  printHeading(heading, [subject, 'Time, s', 'Against the first', 'Peak memory, MB', 'Against the first']);
  const runs = mediansOf(Object.values(commands), 3);
  Object.keys(commands).forEach((title, index) => printRow([title, ...against(runs[index], runs[0])]));
  return runs;
}

export async function workbooks() {
  const folder = mkdtempSync(join(tmpdir(), 'umpire-bench-'));
  try {
    const [base, long, wide, merged, past] = ['base', 'long', 'wide', 'merged', 'past'].map((name) =>
      join(folder, `${name}.xlsx`),
    );
    await writeResults(base, 100_000, 9);
    await writeResults(long, 1_000_000, 9);
    await writeResults(wide, 100_000, 50);
    await writeMerges(merged);
    const csv = join(folder, 'base.csv');
    writeResultsAsCsv(csv, 100_000, 9);
    const commands = {
      '100,000 rows by 9, as CSV': solve(csv),
      '100,000 rows by 9': solve(base),
      'The same, read by read-excel-file': [pathOf('peers/read-excel-file.js'), base],
      '1,000,000 rows by 9': solve(long),
      '100,000 rows by 50, at a 512 MB heap': [SMALL_HEAP, ...solve(wide)],
      '100,000 merges at 2,000 columns, only read': [pathOf('workbook-step.js'), merged],
    };
    const runs = compare('umpire solve olympiad, for a workbook', 'Workbook', commands);
    resultWorkbook(folder);

    printHeading('Refusals, at a 512 MB heap', [
      'Workbook',
      'Time, s',
      'Against reading 100,000 rows',
      'Peak memory, MB',
    ]);
    for (const [title, [write, reason]] of Object.entries(PAST_LIMITS)) {
      await write(past);
      const { seconds, megabytes, stderr } = measure([SMALL_HEAP, ...solve(past)], 1);
      if (!stderr.includes(reason)) throw new Error(stderr);
      printRow([title, figure(seconds), ratio(seconds, runs[1].seconds), figure(megabytes)]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
