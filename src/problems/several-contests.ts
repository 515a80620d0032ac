import { lettersOf } from '../diagnostics/folding';
import { InputNoticeCode, type Remark } from '../diagnostics/notices';
import { counted, listed, quote } from '../diagnostics/phrases';
import type { Sentence } from '../diagnostics/wording';
import type { Binding } from '../table/binding';
import { partition } from '../table/collections';
import type { Column } from '../table/column';
import { anyWordOf } from '../table/headers';
import type { Ledger } from '../table/ledger';
import { foldCell, isMissing } from '../table/numbers';
import type { Row } from '../table/rows';

// What olympiads and game logs share in telling one contest from several.

const code = InputNoticeCode.SEVERAL_CONTESTS;
const GRADE = anyWordOf('grade class form класс клас параллель');
/** 9A and 9B are classes of one grade, and compete together. */
const CLASS_LETTER = /(?<=^\d\d?)[ -]?["«]?\p{L}["»]?$/u;
/** A year anywhere, or a date whose year has two digits. */
const DATED = /(?<!\d)(?:1[89]|20)\d\d(?:[01]\d[0-3]\d)?(?!\d)|^\d\d?([./ -])(?:\d\d?|\p{L}{3,9})\1\d\d$/u;
const TIME_OF_DAY = /[ T]\d\d?:\d\d.*/;
const BIRTH =
  /birth|born|gebur|jahrgang|naiss|nacim|nasc|urodz|naroz|рожд|народж|^(?:dob|yob|bday|geb|jg|др|гр)$/;
/** With this many rows for each value, a column of dates is no longer about single people. */
const MANY_ROWS = 4;
/** The share of rows that may break a pattern, since real files have slips and blanks. */
const SLIPS = 0.05;

/** The form in which two cells of a column name the same contest. */
export function contestFolding({ heading }: Column): (cell: string) => string {
  return heading.has(GRADE) ? (cell) => foldCell(cell).replace(CLASS_LETTER, '') : foldCell;
}

export function byContest(column: Column): (row: Row) => string {
  return column.reader(contestFolding(column));
}

export function isOfBirth({ heading }: Column): boolean {
  return BIRTH.test(heading.compact);
}

/** Whether a column holds years, dates or labels with a year, each of which many rows share. */
export function holdsYears(column: Column, rows: readonly Row[]): boolean {
  const isDated = column.reader((cell) => isMissing(cell) || DATED.test(cell));
  if (!nearlyAll(rows, isDated) || isOfBirth(column)) return false;
  const values = column.distinct(rows).filter((cell) => DATED.test(cell));
  const count = new Set(values.map(foldCell)).size;
  const sharing = column.looksMerged(rows) ? rows : column.filled(rows);
  const days = new Set(values.map((cell) => foldCell(cell.replace(TIME_OF_DAY, ''))));
  return days.size > 1 && sharing.length >= count * Math.min(count, MANY_ROWS);
}

/** Whether a column has several values, and each has one of these rows: a first place, or a first round. */
export function startsInEach(column: Column, rows: readonly Row[], firsts: readonly Row[]): boolean {
  const contestOf = byContest(column);
  const values = new Set(firsts.map(contestOf));
  return values.size > 1 && nearlyAll(rows, (row) => values.has(contestOf(row)));
}

/** Names the column that tells the contests apart, and both ways to judge them so. */
export function contestsByColumn(
  { sheet, table }: Binding,
  rows: readonly Row[],
  column: Column,
  opening: string,
): Remark {
  const values = column.distinct(rows);
  const [first = [], ...others] = partition(values, contestFolding(column));
  // One more value to keep would only join those that the column's filter has already.
  const filter = table.filters.some((each) => each.keeps && each.column === column)
    ? sheet.filterExample(column, 'isNot', others.flat())
    : sheet.filterExample(column, 'is', first);
  const groupBy = [...table.groupBy, column].map((each) => sheet.reference(each));
  let before = firstAlike(values, contestFolding(column)) ? 'write the classes of a grade alike, and ' : '';
  if (column.looksMerged(rows)) before = 'unmerge its cells, fill in every row, and ';
  const text: Sentence = (wording) =>
    `${opening}: ${column.label} has ${listed(values, quote)}. To judge each, ${before}${wording.groupRows(groupBy)}. ` +
    `To judge one, such as the first, ${wording.filterRows(filter)}.`;
  return { code, line: sheet.frame.topLine, column, path: ['where'], text };
}

/** The same where no column does. */
export function contestsFromLine({ line }: Row, opening: string, sign: string): Remark {
  return {
    code,
    line,
    text: `${opening}: ${sign} on line ${line}. To judge one, give it a table of its own.`,
  };
}

/** Warns of each column whose groups may not be the table's contests. */
export function warnOfGroups({ binding, kept }: Ledger): void {
  for (const column of new Set(binding.table.groupBy)) {
    binding.reading.warn(() => {
      const doubt = doubtAbout(binding, kept, column);
      return doubt && { line: binding.sheet.frame.topLine, column, path: ['groupBy'], ...doubt };
    });
  }
}

function doubtAbout(binding: Binding, rows: readonly Row[], column: Column): Remark | undefined {
  if (binding.roleOf(column)) {
    const text = `Grouped by ${column.label}, which is also read for the answer, and has one value in each group. Check both choices.`;
    return { code: InputNoticeCode.COLUMN_CHOSEN, text };
  }
  const blank = rows.filter((row) => column.cell(row) === '');
  if (blank.length > 0 && blank.length < rows.length) {
    const text =
      `Judged ${counted(blank.length, 'row')} with nothing in ${column.label} apart, from line ${blank[0].line} on. ` +
      'If they belong with others, as under merged cells, fill in every row.';
    return { code, line: blank[0].line, text };
  }
  const contestOf = contestFolding(column);
  const alike = firstAlike(column.distinct(rows), (cell) => lettersOf(contestOf(cell)));
  if (!alike) return undefined;
  const text = `Judged ${listed(alike, quote)} apart. If they are one contest, write them alike in ${column.label}.`;
  return { code: InputNoticeCode.SIMILAR_NAMES, text };
}

/** The first values that share a key, and yet would make a group each. */
function firstAlike(values: readonly string[], keyOf: (cell: string) => string): string[] | undefined {
  return partition(values, keyOf).find((alike) => new Set(alike.map(foldCell)).size > 1);
}

function nearlyAll(rows: readonly Row[], test: (row: Row) => boolean): boolean {
  let slips = Math.floor(SLIPS * rows.length);
  return rows.every((row) => test(row) || slips-- > 0);
}
