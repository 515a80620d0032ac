import { InputNoticeCode, type Remark } from '../input/notices';
import { listed, quote } from '../input/phrases';
import type { Binding } from '../sheet/binding';
import { partition } from '../sheet/collections';
import type { Column } from '../sheet/column';
import { anyWordOf } from '../sheet/headers';
import { foldCell, isMissing } from '../sheet/numbers';
import type { Row } from '../sheet/rows';

// What olympiads and game logs share in telling one contest from several.

const code = InputNoticeCode.SEVERAL_CONTESTS;
/** 9A and 9B are classes of one grade, and compete together. */
const CLASS_LETTER = /(?<=^\d\d?)[ -]?["«]?\p{L}["»]?$/u;
/** A year anywhere, or a date whose year has two digits. */
const DATED = /(?<!\d)(?:1[89]|20)\d\d(?:[01]\d[0-3]\d)?(?!\d)|^\d\d?([./ -])(?:\d\d?|\p{L}{3,9})\1\d\d$/u;
const BIRTH = anyWordOf(`
  birth* born dob yob bday geb* jahrgang naiss* nacim* nasc* urodz* naroz* рожд* народж* др гр`);
/** With this many rows for each value, a column of dates is no longer about single people. */
const MANY_ROWS = 4;

/** The form in which two cells name the same contest. */
export function foldContest(cell: string): string {
  return foldCell(cell).replace(CLASS_LETTER, '');
}

/** Whether a column holds years, dates or labels with a year, each of which many rows share. */
export function holdsYears(column: Column, rows: readonly Row[]): boolean {
  const isDated = column.reader((cell) => isMissing(cell) || DATED.test(cell));
  if (!rows.every(isDated) || column.heading.has(BIRTH)) return false;
  const cells = column.filled(rows).filter((cell) => !isMissing(cell));
  const count = new Set([...new Set(cells)].map(foldCell)).size;
  return count > 1 && cells.length >= count * Math.min(count, MANY_ROWS);
}

/** Whether a column has several values, and each has one of these rows: a first place, or a first round. */
export function startsInEach(column: Column, rows: readonly Row[], firsts: readonly Row[]): boolean {
  const valueOf = column.reader(foldContest);
  const values = new Set(firsts.map(valueOf));
  return values.size > 1 && rows.every((row) => values.has(valueOf(row)));
}

/** Names the column that tells the contests apart, and both ways to judge them so. */
export function contestsByColumn(
  { sheet, table }: Binding,
  rows: readonly Row[],
  column: Column,
  opening: string,
): Remark {
  const values = column.distinct(rows);
  const filter = sheet.filterExample(column, 'is', partition(values, foldContest).at(0) ?? []);
  const groupBy = [...table.groupBy, column].map((each) => sheet.reference(each));
  return {
    code,
    line: sheet.frame.topLine,
    column,
    path: ['where'],
    text: (wording) =>
      `${opening}: ${column.label} has ${listed(values, quote)}. ` +
      (classesOfOneGrade(values) ? '' : `To judge each, ${wording.groupRows(groupBy)}. `) +
      `To judge one, such as the first, ${wording.filterRows(filter)}.`,
  };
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
export function warnOfGroups(binding: Binding): void {
  for (const column of new Set(binding.table.groupBy)) {
    binding.reading.warn(() => {
      const doubt = doubtAbout(binding, column);
      return doubt && { ...doubt, line: binding.sheet.frame.topLine, column, path: ['groupBy'] };
    });
  }
}

function doubtAbout(binding: Binding, column: Column): Remark | undefined {
  const { rows } = binding.table;
  if (binding.roleOf(column)) {
    const text = `Grouped by ${column.label}, which is also read for the answer, and has one value in each group. Check both choices.`;
    return { code: InputNoticeCode.COLUMN_CHOSEN, text };
  }
  if (column.looksMerged(rows)) {
    const text =
      `The rows with nothing in ${column.label} were judged as one group, but it seems to have merged cells. ` +
      'Unmerge them, and fill in every row.';
    return { code, text };
  }
  const classes = classesOfOneGrade(column.distinct(rows));
  if (!classes) return undefined;
  const text = `Judged ${listed(classes, quote)} apart. If they are classes that compete together, write them alike in ${column.label}.`;
  return { code: InputNoticeCode.SIMILAR_NAMES, text };
}

/** The first values that name one contest, and yet would make a group each. */
function classesOfOneGrade(values: readonly string[]): string[] | undefined {
  return partition(values, foldContest).find((alike) => new Set(alike.map(foldCell)).size > 1);
}
