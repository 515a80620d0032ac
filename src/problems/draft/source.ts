import type { Binding } from '../../table/binding';
import type { Column } from '../../table/column';
import type { Row } from '../../table/rows';
import type { DraftRole } from './roles';

export type DraftBinding = Binding<DraftRole>;

/** Where a value stands: a column of the first table or of the joined one. */
export interface Source {
  readonly binding: DraftBinding;
  readonly column: Column;
  /** Where that column holds only the feet. */
  readonly inches?: Column;
}

export function isJoined({ binding }: Source): boolean {
  return binding.reading.isJoined;
}

/** Whether a column has numbers, and all of them are whole. */
export function isWhole({ binding, column }: Source, rows?: readonly Row[]): boolean {
  const values = binding.numbers(column, 'small').values(rows);
  return values.length > 0 && values.every(Number.isInteger);
}
