import { partition } from '../../table/collections';
import type { Column } from '../../table/column';
import { anyWordOf } from '../../table/headers';
import { foldCell, isMissing } from '../../table/numbers';
import type { Row } from '../../table/rows';

const AWARD = anyWordOf('medal* award* diploma* prize* distinction медал* диплом* наград* нагород* приз');
const NOT_AN_AWARD = anyWordOf('no nr number id date year link url номер дата год');
/** These headers also stand over who came and who was a guest, so the cells must show an award. */
const STATUS = anyWordOf('status result outcome статус результат итог');
const AWARD_CELL = /gold|silver|bronze|winner|medal|prize|diploma|побед|перемож|приз|золот|диплом/i;
/** It is given for one good solution, whatever the score. */
const MENTION = /mention|^h\.?m\.?$|грамот|похвал/i;
const MOST_COLUMNS = 4;
const MOST_AWARDS = 12;
/** A few odd awards, such as a guest's, misplace fewer rows than this. */
const MANY_MISPLACED = 12;

/** A participant with the table's own award, which is empty for none. */
export interface Awarded {
  readonly row: Row;
  readonly award: string;
  /** Higher is better. */
  readonly value: number;
}

export function awardColumns(columns: readonly Column[], rows: readonly Row[]): Column[] {
  return columns
    .filter(({ heading: { own } }) => (own.has(AWARD) || own.has(STATUS)) && !own.has(NOT_AN_AWARD))
    .slice(0, MOST_COLUMNS)
    .filter(
      (column) => column.heading.own.has(AWARD) || rows.some(column.reader((cell) => AWARD_CELL.test(cell))),
    );
}

/** None where the columns show nothing: all have the same award, or each has one of their own. */
export function awardedRows(
  columns: readonly Column[],
  rows: readonly Row[],
  values: Float64Array,
): Awarded[] {
  if (columns.length === 0) return [];
  const readers = columns.map((column) =>
    column.reader((cell) => (isMissing(cell) || MENTION.test(cell) ? '' : foldCell(cell))),
  );
  const awarded = rows.map((row, index) => ({
    row,
    award: readers
      .map((read) => read(row))
      .join('\n')
      .trimEnd(),
    value: values[index],
  }));
  const count = awardCount(awarded);
  return count > 1 && count < rows.length && count <= MOST_AWARDS ? awarded : [];
}

/** How many rows would get another award, if the same awards were handed out by value. A tie may be split. */
export function countMisplaced(awarded: readonly Awarded[]): number {
  const byValue = awarded.toSorted((a, b) => a.value - b.value);
  const middleOf = (alike: readonly Awarded[]): number =>
    alike[0].award === '' ? -Infinity : alike[(alike.length - 1) >> 1].value + alike[alike.length >> 1].value;
  const due = partition(byValue, ({ award }) => award)
    .sort((a, b) => middleOf(a) - middleOf(b) || a[a.length - 1].value - b[b.length - 1].value)
    .flat();
  return due.filter(
    ({ award, value }, index) => award !== byValue[index].award && value !== byValue[index].value,
  ).length;
}

/** Whether the awards follow the values within the groups, or at least far better than they do in the whole table. */
export function followWithin(groups: readonly (readonly Awarded[])[], misplacedInAll: number): boolean {
  // A group with one award shows nothing, so most must have several.
  const telling = groups.filter((group) => awardCount(group) > 1);
  if (telling.length < 2 || 2 * telling.length <= groups.length) return false;
  const misplaced = telling.reduce((sum, group) => sum + countMisplaced(group), 0);
  return misplaced === 0 || (misplacedInAll >= MANY_MISPLACED && 4 * misplaced <= misplacedInAll);
}

function awardCount(awarded: readonly Awarded[]): number {
  return new Set(awarded.map(({ award }) => award)).size;
}
