import type { View } from '../../table/view';
import type { Column } from '../../table/column';
import type { Row } from '../../table/rows';
import type { DraftRole } from './options';

export type DraftView = View<DraftRole>;

/** Where a value stands: a column of the first table or of the joined one. */
export interface Source {
  readonly view: DraftView;
  readonly column: Column;
  /** Where that column holds only the feet. */
  readonly inches?: Column;
}

export function isJoined({ view }: Source): boolean {
  return view.reading.isJoined;
}

/** Whether a column has numbers, and all of them are whole. */
export function isWhole({ view, column }: Source, rows?: readonly Row[]): boolean {
  const values = view.numbers(column, 'small').values(rows);
  return values.length > 0 && values.every(Number.isInteger);
}
