import { INVISIBLE } from '../diagnostics/folding';
import type { Choice, Position } from '../diagnostics/issues';
import { counted, grouped, listed, quote } from '../diagnostics/phrases';
import type { Column } from './column';
import { asArgument, type Filter, filterOf, MOST_FILTERS, passing } from './filter';
import { MOST_GROUP_COLUMNS, MOST_GROUPS } from './groups';
import { foldCell } from './numbers';
import type { Row } from './rows';
import type { View } from './view';

// The choices that change a view's rows. Each gives none where its argument cannot do just what it says.

/** Adds a filter, or puts it in place of another. */
export function filtering(view: View, summary: string, filter: Filter, replaced?: Filter): Choice[] {
  const { table, filters, options } = view;
  const where = (options.where ?? []).filter((_, at) => filters[at] !== replaced);
  // Cells are equal without what is invisible in them, and a flag cannot be printed with that.
  const values = [...new Set(filter.values.map((cell) => cell.replace(INVISIBLE, '').replace(/\s+/g, ' ')))];
  if (where.length >= MOST_FILTERS || /\p{Cc}/u.test(values.join())) return [];
  const kept = passing(table.rows, [...filters.filter((each) => each !== replaced), filter]);
  const added = asArgument({ ...filter, values }, table.reference(filter.column));
  return [
    view.choice(`${summary}: ${describeKept(kept.length, table.rows.length)}`, { where: [...where, added] }),
  ];
}

export function describeKept(kept: number, all: number): string {
  return `keeps ${grouped(kept)} of ${counted(all, 'row')}`;
}

/** Leaves out the unwanted rows, by the first of the columns whose cells set them apart from all others that are judged. */
export function leavingOut(
  view: View,
  judged: readonly Row[],
  unwanted: readonly Position[],
  columns: readonly Column[],
): Choice[] {
  const lines = new Set(unwanted.map(({ line }) => line));
  const rows = view.rows.filter(({ line }) => lines.has(line));
  for (const column of columns) {
    const filter = filterOf(column, column.values(rows), false);
    if (!judged.every((row) => lines.has(row.line) || filter.passes(row))) continue;
    const values = listed(filter.values, (value) => (value ? quote(value) : 'nothing'), 3, 'or');
    return filtering(view, `Leave out the rows with ${values} in ${column.label}`, filter);
  }
  return [];
}

/** Keeps the rows that have some of a column's values. */
export function keepingOnly(view: View, column: Column, values: readonly string[]): Choice[] {
  const summary = `Keep only ${listed(values, quote, 3)}`;
  const filter = filterOf(column, values, true);
  if (!view.filters.some((each) => each.keeps && each.column === column))
    return filtering(view, summary, filter);
  // As a flag, one more value to keep would only join those that the column's filter has already.
  const others = view.rows.filter((row) => !filter.passes(row));
  return filtering(view, summary, filterOf(column, column.values(others), false));
}

/** Judges each of a column's values apart, within any groups that there are. */
export function groupingBy(view: View, column: Column): Choice[] {
  const { table, rows, options, grouping } = view;
  const valueOf = column.reader(foldCell);
  const count = new Set(rows.map((row, at) => `${grouping.groupOf[at]} ${valueOf(row)}`)).size;
  const groupBy = [...(options.groupBy ?? []), table.reference(column)];
  if (count > MOST_GROUPS || groupBy.length > MOST_GROUP_COLUMNS) return [];
  return [view.choice(`Judge each value of ${column.label} apart`, { groupBy })];
}
