import type { Binding } from './binding';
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

/** A table's groups all have the same list. */
const listed = new WeakMap<Binding, readonly InputColumn[]>();

/** The table's columns, and then the joined one's. */
export function columnsOf({ ledger: { binding }, joined }: Origin): readonly InputColumn[] {
  const columns = listed.get(binding) ?? [binding, joined ?? []].flat().flatMap(listColumns);
  listed.set(binding, columns);
  return columns;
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
