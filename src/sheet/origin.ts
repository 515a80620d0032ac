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

/** The table's columns, and then the joined one's. */
export function columnsOf({ ledger, joined }: Origin): InputColumn[] {
  return [ledger.binding, ...(joined ? [joined] : [])].flatMap((binding) =>
    binding.sheet.columns.map((column) => ({
      position: column.index + 1,
      header: column.header,
      role: binding.roleOf(column) ?? null,
      isJoined: binding === joined,
      get values() {
        return binding.sheet.valuesOf(column);
      },
    })),
  );
}
