import { createContext, use } from 'react';
import type { SourceName, TabName } from '../state/store';

/** A column as an answer lists it, or as a refusal does, which leaves out the values. */
export interface Column {
  readonly position: number;
  readonly header: string;
  readonly role?: string | null;
  readonly isJoined?: boolean;
  readonly values?: readonly string[] | null;
}

export interface TableInfo {
  readonly tab: TabName;
  /** The label of each role that the tab's columns can have. */
  readonly roles: Readonly<Record<string, string>>;
  readonly columns: readonly Column[];
  /** Whether a newer answer is on its way. */
  readonly loading: boolean;
}

/** What the server last said of the tab's tables, for every control that chooses how they are read. */
export const TableContext = createContext<TableInfo>({
  tab: 'draft',
  roles: {},
  columns: [],
  loading: false,
});

export function useTable(): TableInfo {
  return use(TableContext);
}

export function columnsIn({ columns }: TableInfo, source: SourceName): Column[] {
  return columns.filter(({ isJoined = false }) => isJoined === (source === 'joined'));
}

export function labelOf({ position, header }: Column): string {
  return `${position}: ${header || '(no header)'}`;
}
