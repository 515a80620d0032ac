import type { TypedDocumentNode } from '@apollo/client';
import { type Answer, useAnswer } from '../common/useAnswer';
import { inputErrorOf } from '../feedback/issues';
import type { RowFilterInput } from '../generated/graphql';
import { findColumn, type Headed } from '../state/choices';
import { isBlank } from '../state/sources';
import { type ColumnId, type SourceName, useStore } from '../state/store';

type HeadersDocument = TypedDocumentNode<{ table: { columns: readonly Headed[] } | null }, { text: string }>;

/** A pick, or without a role a filter, whose column the table does not have. */
export interface DroppedChoice {
  readonly source: SourceName;
  readonly column: ColumnId;
  readonly role?: string;
}

interface Result {
  readonly table: { text: string; columns: Record<string, string>; where: RowFilterInput[] };
  readonly dropped: readonly DroppedChoice[];
  /** `table` holds only once this has its answer. */
  readonly headers: Answer<unknown>;
}

/** A table with its choices as arguments. Only the server can read headers, so it is first asked where they now stand. */
export function useTableArguments(source: SourceName, document: HeadersDocument, isUsed = true): Result {
  const table = useStore(({ sources }) => sources[source]);
  const { text, choices } = table;
  const picks = Object.entries(choices.columns).map(([role, column]) => ({ role, column }));
  const filters = choices.filters.filter(({ values }) => values.length > 0);
  const all = isUsed && !isBlank(table) ? [...picks, ...filters] : [];

  const query = useAnswer(document, all.length > 0 ? { text } : undefined);
  // A table that is refused without its choices still has its headers listed.
  const refusal = inputErrorOf(query.error);
  const columns = query.data?.table?.columns ?? refusal?.columns ?? [];
  const at = (id: ColumnId): string[] => {
    const column = findColumn(id, columns);
    return column ? [`#${column.position}`] : [];
  };

  return {
    table: {
      text,
      columns: Object.fromEntries(picks.flatMap(({ role, column }) => at(column).map((to) => [role, to]))),
      where: filters.flatMap(({ column, keeps, values }) =>
        at(column).map((to) => ({ column: to, [keeps ? 'is' : 'isNot']: values })),
      ),
    },
    dropped: all
      .filter(({ column }) => (query.data || query.error) && !findColumn(column, columns))
      .map((choice) => ({ ...choice, source })),
    headers: refusal ? { ...query, error: undefined } : query,
  };
}
