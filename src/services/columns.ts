import { oncePer } from '../diagnostics/collections';
import type { View } from '../table/view';

/** A column as it was read. */
export interface InputColumn {
  /** From 1. */
  readonly position: number;
  readonly header: string;
  readonly role: string | null;
  readonly isJoined: boolean;
  readonly values: readonly string[] | null;
}

/** A table's groups share the list. */
export const columnsOf = oncePer((view: View): InputColumn[] => {
  const { table, reading } = view;
  return table.columns.map((column) => ({
    position: column.index + 1,
    header: column.header,
    role: view.roleOf(column) ?? null,
    isJoined: reading.isJoined,
    get values() {
      return table.valuesOf(column);
    },
  }));
});
