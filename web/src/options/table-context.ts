import { createContext, use } from 'react';
import { isOptionHeader, VERDICT_MARK } from '../../../src/table/marks';
import type { Issue } from '../feedback/issues';
import type { InputNoticeCode } from '../generated/graphql';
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
  readonly columns: readonly Column[];
  readonly issues: readonly Issue[];
  /** Whether a newer answer is on its way. */
  readonly loading: boolean;
  /** Whether the latest input got no answer, so that any answer on the screen is an earlier one. */
  readonly isStale: boolean;
  readonly isAsking: boolean;
  /** Whether the answer has such a notice. */
  readonly has: (code: InputNoticeCode) => boolean;
  /** The answer in one line. */
  readonly gist?: string;
}

/** What the server last said of the tab's tables, for every control that chooses how they are read. */
export const TableContext = createContext<TableInfo>({
  tab: 'draft',
  columns: [],
  issues: [],
  loading: false,
  isStale: false,
  isAsking: false,
  has: () => false,
});

export function useTable(): TableInfo {
  return use(TableContext);
}

export function columnsIn({ columns }: TableInfo, source: SourceName): Column[] {
  // A refusal cuts a long header short, before its mark.
  const isOption = (header: string): boolean => isOptionHeader(header.replace(/…$/, VERDICT_MARK));
  return columns.filter(
    ({ header, isJoined = false }) => isJoined === (source === 'joined') && !isOption(header),
  );
}

export function labelOf({ position, header }: Column): string {
  return `${position}: ${header || '(no header)'}`;
}
