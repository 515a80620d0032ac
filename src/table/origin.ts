import type { Binding } from './binding';
import { oncePer } from './collections';
import type { Ledger } from './ledger';

/** The rows that an answer was read from. */
export interface Origin {
  readonly ledger: Ledger;
  /** A second table that gave some of the values. */
  readonly joined?: Binding;
}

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
const listOf = oncePer(listColumns);

/** The table's columns, and then the joined one's. */
export function columnsOf({ ledger: { binding }, joined }: Origin): readonly InputColumn[] {
  return joined ? [...listOf(binding), ...listOf(joined)] : listOf(binding);
}

function listColumns(binding: Binding): InputColumn[] {
  const { sheet, reading } = binding;
  return sheet.columns.map((column) => ({
    position: column.index + 1,
    header: column.header,
    role: binding.roleOf(column) ?? null,
    isJoined: reading.isJoined,
    get values() {
      return sheet.valuesOf(column);
    },
  }));
}
