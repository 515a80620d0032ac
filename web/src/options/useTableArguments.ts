import type { TypedDocumentNode } from '@apollo/client';
import { useMemo } from 'react';
import { QUESTION_CODES } from '../../../src/diagnostics/codes';
import { type Answer, useAnswer } from '../common/useAnswer';
import { inputErrorOf } from '../feedback/issues';
import type { InputNoticeCode, RowFilterInput } from '../generated/graphql';
import { plainOptionsOf } from '../state/choices';
import { findColumn } from '../state/columns';
import { useOversized } from '../state/oversized';
import { textToSend } from '../state/sheet-text';
import type { ColumnId, SourceName, Table } from '../state/store';
import { isBlank } from '../state/tables';
import type { Column } from './table-context';
import { withoutVerdicts } from './without-verdicts';

type HeadersDocument = TypedDocumentNode<
  { table: { columns: readonly Column[] } | null },
  { text: string; accept: readonly InputNoticeCode[] | InputNoticeCode }
>;

/** A choice whose column the table does not have. */
export interface DroppedChoice {
  readonly source: SourceName;
  readonly column: ColumnId;
  /** A role, "filter" or "grouping". */
  readonly use: string;
}

export interface TableArguments {
  readonly table: { text: string; columns: Record<string, string>; where?: RowFilterInput[] };
  /** Whether that text lacks a result file's own verdicts. */
  readonly isShortened: boolean;
  /** The options that go as they are kept. */
  readonly plain: ReturnType<typeof plainOptionsOf>;
  /** With their values, which a refusal does not list. */
  readonly columns: readonly Column[];
  readonly groupBy: string[];
  readonly dropped: readonly DroppedChoice[];
  /** The arguments hold only once this has its answer. */
  readonly headers: Answer;
}

/** A table with its choices as arguments. Only the server can read headers, so it is first asked where they now stand. */
export function useTableArguments(table: Table, document: HeadersDocument, isUsed = true): TableArguments {
  const { id, source, choices } = table;
  const { text: edited, file, skipsHiddenRows } = table;
  const whole = useMemo(
    () => textToSend({ text: edited, file, skipsHiddenRows }),
    [edited, file, skipsHiddenRows],
  );
  const text = useSentText({ ...table, text: whole });
  const picks = Object.entries(choices.columns).map(([use, column]) => ({ use, column }));
  const filters = choices.filters
    .filter(({ values }) => values.length > 0)
    .map((filter) => ({ ...filter, use: 'filter' }));
  const groupings = (choices.groupBy ?? []).map((column) => ({ use: 'grouping', column }));
  const isRead = isUsed && !isBlank(table);
  const all = isRead ? [...picks, ...filters, ...groupings] : [];

  const isNeeded = isRead && all.length + choices.filters.length > 0;
  const query = useAnswer(document, isNeeded ? { text, accept: QUESTION_CODES } : undefined, {
    tables: [id],
  });
  // A table that is refused without its choices still has its headers listed.
  const refusal = inputErrorOf(query.error);
  const columns = refusal?.columns ?? query.data?.table?.columns ?? [];
  const at = (chosen: ColumnId): string[] => {
    const column = findColumn(chosen, columns);
    return column ? [`#${column.position}`] : [];
  };

  const where = filters.flatMap(({ column, keeps, values }) =>
    at(column).map((to) => ({ column: to, [keeps ? 'is' : 'isNot']: values })),
  );

  return {
    table: {
      text,
      columns: Object.fromEntries(picks.flatMap(({ use, column }) => at(column).map((to) => [use, to]))),
      // Even an empty list would take the place of a result file's own.
      where: where.length > 0 ? where : undefined,
    },
    isShortened: text !== whole,
    plain: plainOptionsOf(table),
    columns: isNeeded ? columns.map((column) => ({ ...column, isJoined: source === 'joined' })) : [],
    groupBy: groupings.flatMap(({ column }) => at(column)),
    dropped: all
      .filter(({ column }) => (query.data || refusal) && !query.loading && !findColumn(column, columns))
      .map(({ column, use }) => ({ source, column, use })),
    headers: refusal ? { ...query, error: undefined } : query,
  };
}

/** A result file is larger than its table, so the server may refuse it although it judged that. */
function useSentText({ id, text, choices: { columns, filters, groupBy } }: Table): string {
  const isOversized = useOversized((known) => known[id]);
  return useMemo(() => {
    const used = [...Object.values(columns), ...filters.map(({ column }) => column), ...(groupBy ?? [])];
    return isOversized
      ? withoutVerdicts(
          text,
          used.map(({ header }) => header),
        )
      : text;
  }, [isOversized, text, columns, filters, groupBy]);
}
