import { lettersOf } from '../diagnostics/folding';
import type { Finding } from '../diagnostics/finding';
import type { Choice } from '../diagnostics/issues';
import { counted, listed, quote } from '../diagnostics/phrases';
import { groupingBy, keepingOnly, leavingOut } from '../table/choices';
import { MOST_OFFERED, type View } from '../table/view';
import { partition } from '../diagnostics/collections';
import type { Column } from '../table/column';
import { anyWordOf } from '../table/headers';
import type { Ledger } from '../table/ledger';
import { foldCell, isMissing } from '../table/numbers';
import type { Row } from '../table/rows';

// What olympiads and game logs share in telling one contest from several.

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

const SEVERAL_CONTESTS = { code: 'SEVERAL_CONTESTS', ifAccepted: 'It is one contest' } as const;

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

/** Names the column that tells the contests apart, and offers to judge each or to keep one. */
export function contestsByColumn({ view, kept }: Ledger, column: Column, opening: string): Finding {
  const values = column.distinct(kept);
  const isMerged = column.looksMerged(kept);
  let advice = firstAlike(values, contestFolding(column))
    ? ' To judge each grade, first write its classes alike.'
    : '';
  if (isMerged) advice = ' To judge each, first unmerge its cells, and fill in every row.';
  const choices = (): Choice[] => [
    ...(advice ? [] : groupingBy(view, column)),
    ...partition(column.distinct(view.rows), contestFolding(column))
      .slice(0, isMerged ? 0 : MOST_OFFERED)
      .flatMap((alike) => keepingOnly(view, column, alike)),
  ];
  const text = `${opening}: ${column.label} has ${listed(values, quote)}.${advice}`;
  return { ...SEVERAL_CONTESTS, at: view.table.at(column), path: ['where'], text, choices };
}

/** The same where no column does. */
export function contestsFromLine({ line }: Row, opening: string, sign: string): Finding {
  const text = `${opening}: ${sign} on line ${line}. To judge one, give it a table of its own.`;
  return { ...SEVERAL_CONTESTS, at: { line }, text };
}

/** Asks about each column whose groups may not be the table's contests. */
export function checkGroups({ view, kept }: Ledger): void {
  for (const column of new Set(view.groupBy)) view.reading.ask(() => doubtAbout(view, kept, column));
}

function doubtAbout(view: View, rows: readonly Row[], column: Column): Finding | undefined {
  const question = { at: view.table.at(column), path: ['groupBy'], ifAccepted: 'These groups are right' };
  if (view.roleOf(column)) {
    const text = `The rows are grouped by ${column.label}, which is also read for the answer, and has one value in each group.`;
    return { ...question, code: 'DOUBTFUL_GROUPS', text };
  }
  const blank = rows.filter(column.reader((cell) => cell === ''));
  if (blank.length > 0 && blank.length < rows.length) {
    const text =
      `One group is ${counted(blank.length, 'row')} with nothing in ${column.label}, from line ${blank[0].line} on. ` +
      'If they belong with others, as under merged cells, fill in every row.';
    const choices = (): Choice[] => leavingOut(view, rows, blank, [column]);
    return { ...question, code: 'DOUBTFUL_GROUPS', at: column.position(blank[0]), text, choices };
  }
  const contestOf = contestFolding(column);
  const alike = firstAlike(column.distinct(rows), (cell) => lettersOf(contestOf(cell)));
  if (!alike) return undefined;
  const text = `${listed(alike, quote)} are different groups. If they are one contest, write them alike in ${column.label}.`;
  return { ...question, code: 'SIMILAR_NAMES', text };
}

/** The first values that share a key, and yet would make a group each. */
function firstAlike(values: readonly string[], keyOf: (cell: string) => string): string[] | undefined {
  return partition(values, keyOf).find((alike) => new Set(alike.map(foldCell)).size > 1);
}

function nearlyAll(rows: readonly Row[], test: (row: Row) => boolean): boolean {
  let slips = Math.floor(SLIPS * rows.length);
  return rows.every((row) => test(row) || slips-- > 0);
}
