import type { TypedDocumentNode } from '@apollo/client';
import { type Answer, useAnswer } from '../common/useAnswer';
import { inputErrorOf } from '../feedback/issues';
import type { RowFilterInput } from '../generated/graphql';
import { findColumn, type Headed } from '../state/columns';
import type { ColumnId, SourceName, Table } from '../state/store';
import { isBlank } from '../state/tables';

type HeadersDocument = TypedDocumentNode<{ table: { columns: readonly Headed[] } | null }, { text: string }>;

/** A choice whose column the table does not have. */
export interface DroppedChoice {
  readonly source: SourceName;
  readonly column: ColumnId;
  /** A role, "filter" or "grouping". */
  readonly use: string;
}

interface Result {
  readonly table: { text: string; columns: Record<string, string>; where: RowFilterInput[] };
  readonly groupBy: string[];
  readonly dropped: readonly DroppedChoice[];
  /** The arguments hold only once this has its answer. */
  readonly headers: Answer;
}

/** A table with its choices as arguments. Only the server can read headers, so it is first asked where they now stand. */
export function useTableArguments(table: Table, document: HeadersDocument, isUsed = true): Result {
  const { id, source, text, choices } = table;
  const picks = Object.entries(choices.columns).map(([use, column]) => ({ use, column }));
  const filters = choices.filters
    .filter(({ values }) => values.length > 0)
    .map((filter) => ({ ...filter, use: 'filter' }));
  const groupings = (choices.groupBy ?? []).map((column) => ({ use: 'grouping', column }));
  const all = isUsed && !isBlank(table) ? [...picks, ...filters, ...groupings] : [];

  const query = useAnswer(document, all.length > 0 ? { text } : undefined, { tables: [id] });
  // A table that is refused without its choices still has its headers listed.
  const refusal = inputErrorOf(query.error);
  const columns = refusal?.columns ?? query.data?.table?.columns ?? [];
  const at = (chosen: ColumnId): string[] => {
    const column = findColumn(chosen, columns);
    return column ? [`#${column.position}`] : [];
  };

  return {
    table: {
      text,
      columns: Object.fromEntries(picks.flatMap(({ use, column }) => at(column).map((to) => [use, to]))),
      where: filters.flatMap(({ column, keeps, values }) =>
        at(column).map((to) => ({ column: to, [keeps ? 'is' : 'isNot']: values })),
      ),
    },
    groupBy: groupings.flatMap(({ column }) => at(column)),
    dropped: all
      .filter(({ column }) => (query.data || refusal) && !query.loading && !findColumn(column, columns))
      .map(({ column, use }) => ({ source, column, use })),
    headers: refusal ? { ...query, error: undefined } : query,
  };
}
