import type { ColumnOutline } from '../../input/issues';
import { shorten } from '../../input/phrases';
import type { Columns } from './columns';
import type { Ledger } from './ledger';
import type { Row } from './rows';

const MOST_VALUES = 100;
const MOST_OUTLINED = 100;

/** The table that an answer was read from. */
export interface Origin {
  readonly ledger: Ledger;
  /** The roles of that table's columns, and then of the joined one's. A game log has none. */
  readonly columns?: readonly Columns<string>[];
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

export function listColumns(columns: Columns<string>): InputColumn[] {
  const { headers, grid, reading } = columns.table;
  let distinct: readonly Set<string>[] | undefined;
  return headers.map((header, column) => ({
    position: column + 1,
    header,
    role: columns.roleOf(column) ?? null,
    isJoined: reading.isJoined,
    get values() {
      const values = (distinct ??= distinctValues(grid.rows, headers.length))[column];
      return values.size > MOST_VALUES ? null : [...values];
    },
  }));
}

/** The first columns, briefly enough to go with an error. */
export function outlineColumns(columns: Columns<string>): ColumnOutline[] {
  const { headers, reading } = columns.table;
  return headers.slice(0, MOST_OUTLINED).map((header, column) => ({
    position: column + 1,
    header: shorten(header),
    role: columns.roleOf(column),
    isJoined: reading.isJoined || undefined,
  }));
}

/** Every column in one pass, which stays linear however many rows stop short of a wide header. */
function distinctValues(rows: readonly Row[], width: number): Set<string>[] {
  const sets = Array.from({ length: width }, () => new Set<string>());
  let shortest = width;
  for (const row of rows) {
    for (let column = 0; column < Math.min(width, Math.max(row.width, shortest)); column++)
      if (sets[column].size <= MOST_VALUES) sets[column].add(row.cell(column));
    shortest = Math.min(shortest, row.width);
  }
  return sets;
}
