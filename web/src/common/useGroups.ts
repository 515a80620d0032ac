import type { TypedDocumentNode } from '@apollo/client';
import { foldName } from '../../../src/diagnostics/folding';
import { useStore } from '../state/store';
import { useSource } from '../state/tables';
import { type Answer, useAnswer } from './useAnswer';
import { type Paging, useOffsets } from './useOffsets';

export const GROUP_PAGE_SIZE = 12;

export type GroupedTab = 'tournament' | 'olympiad';
type Listing = { grouped?: { listed?: readonly { values: readonly string[] }[] } | null };

interface Result<Variables> {
  /** The table's variables, with those that say which contest is meant. */
  readonly input?: Variables;
  /** Those that ask for a page of groups. */
  readonly part: { groupOffset?: number; groupLimit: number };
  /** `input` holds only once this has its answer. */
  readonly listing: Answer;
  readonly pagingIn: (answer: { part?: { groupOffset?: number } }) => Paging;
}

/** The same for a group however its values are first spelled. */
export function keyOf(values: readonly string[] | null): string {
  return values ? JSON.stringify(values.map(foldName)) : '';
}

/** The open group is kept by its values, since an edit or a filter can move it. So the server is first asked where it now stands. */
export function useGroups<Variables extends { groupBy?: readonly string[] | string }>(
  tab: GroupedTab,
  document: TypedDocumentNode<Listing, Variables>,
  table: NoInfer<Variables> | undefined,
  headers: Answer,
): Result<Variables> {
  const group = useStore((state) => state[tab].group);
  const { id, lineage, choices } = useSource(tab);
  const [offsets, pagingIn] = useOffsets<'groupOffset'>([lineage, choices.groupBy, choices.filters]);
  const isGrouped = Boolean(table?.groupBy?.length);
  const isOpen = isGrouped && group !== null;

  const listing = useAnswer(
    document,
    table && isOpen ? { ...table, isGrouped, withValues: true } : undefined,
    {
      tables: [id],
      after: [headers],
    },
  );
  const keys = listing.data?.grouped?.listed?.map(({ values }) => keyOf(values)) ?? [];
  return {
    input: table && {
      ...table,
      isGrouped,
      isOpen,
      group: isOpen ? [...keys, keyOf(group)].indexOf(keyOf(group)) : 0,
    },
    part: { ...offsets, groupLimit: GROUP_PAGE_SIZE },
    listing,
    pagingIn: (answer) => pagingIn(answer)('groupOffset'),
  };
}
