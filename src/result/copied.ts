import type { Binding } from '../table/binding';
import { oncePer } from '../table/collections';
import type { Column } from '../table/column';

/** More empty columns than this are a spreadsheet's padding. */
const MOST_EMPTY_COLUMNS = 100;

/** The columns that the request's options name. */
export function usedColumns({ choices, table }: Binding): Set<Column> {
  return new Set([...choices.values(), ...table.filters.map(({ column }) => column), ...table.groupBy]);
}

/** The own columns that a result file repeats: all but padding. A table's groups share the list. */
export const copiedColumns = oncePer(withoutPadding);

function withoutPadding(binding: Binding): readonly Column[] {
  const { ownColumns, rows } = binding.sheet;
  const used = usedColumns(binding);
  const empty = new Set(
    ownColumns.filter((column) => !column.header && !used.has(column)).map(({ index }) => index),
  );
  for (let at = 0; at < rows.length && empty.size > MOST_EMPTY_COLUMNS; at++)
    rows[at].forEach((cell, index) => cell && empty.delete(index));
  return empty.size > MOST_EMPTY_COLUMNS ? ownColumns.filter(({ index }) => !empty.has(index)) : ownColumns;
}
