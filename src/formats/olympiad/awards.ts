import { partition } from '../../sheet/collections';
import type { Column } from '../../sheet/column';
import { anyWordOf } from '../../sheet/headers';
import { foldCell, isMissing } from '../../sheet/numbers';
import type { Row } from '../../sheet/rows';

const AWARD = anyWordOf('medal* award* diploma* prize* distinction медал* диплом* наград* нагород* приз');
const NOT_AN_AWARD = anyWordOf('no nr number id date year link url номер дата год');
/** These headers also stand over who came and who was a guest, so the cells must show an award. */
const STATUS = anyWordOf('status result outcome статус результат итог');
const AWARD_CELL = /gold|silver|bronze|winner|medal|prize|diploma|побед|перемож|приз|золот|диплом/i;
/** It is given for one good solution, whatever the score. */
const MENTION = /mention|^hm$|похвал/i;
const MOST_COLUMNS = 4;
const MOST_AWARDS = 12;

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
  values: readonly number[],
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

/** Whether each award goes with a stretch of values that no other reaches into, above those with no award. A tie may be split. */
export function followValues(awarded: readonly Awarded[]): boolean {
  const stretches = partition(awarded, ({ award }) => award)
    .map((alike) => ({
      award: alike[0].award,
      low: alike.reduce((low, { value }) => Math.min(low, value), Infinity),
      high: alike.reduce((high, { value }) => Math.max(high, value), -Infinity),
    }))
    .sort((a, b) => a.low - b.low || a.high - b.high);
  return stretches.every(
    ({ award, low }, index) => index === 0 || (award !== '' && low >= stretches[index - 1].high),
  );
}

/** Whether they do so in every group. A group with one award shows nothing, so most must have several. */
export function followWithin(groups: readonly (readonly Awarded[])[]): boolean {
  const telling = groups.filter((group) => awardCount(group) > 1);
  return telling.length > 1 && 2 * telling.length > groups.length && telling.every(followValues);
}

function awardCount(awarded: readonly Awarded[]): number {
  return new Set(awarded.map(({ award }) => award)).size;
}
