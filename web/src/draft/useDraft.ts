import { fetchInPages } from '../common/fetchInPages';
import { type Answer, useAnswer } from '../common/useAnswer';
import { type Paging, useOffsets } from '../common/useOffsets';
import type { Issue } from '../feedback/issues';
import { NOTICE_PAGE_SIZE } from '../feedback/Notices';
import {
  type DraftCategory,
  DraftDocument,
  DraftHeadersDocument,
  type DraftQueryVariables,
  type DraftScreenFragment,
  type RangeFragment,
  StandardRubricDocument,
} from '../generated/graphql';
import type { Entry } from '../moves/compare';
import { type TableArguments, useTableArguments } from '../options/useTableArguments';
import { useStore } from '../state/store';
import { isBlank, useSource } from '../state/tables';
import { CATEGORIES } from './labels';
import { ORDERS } from './orders';
import { rubricOf, typosIn } from './ranges';

export const CARD_PAGE_SIZE = 5;
export const ROW_PAGE_SIZE = 50;

export type Board = DraftScreenFragment;
type List = DraftCategory | 'rows' | 'skipped' | 'unmatched';

export interface ViewProps {
  board: Board;
  paging: (list: List) => Paging;
}

interface Draft extends Omit<ViewProps, 'board'> {
  query: Answer<unknown, DraftQueryVariables>;
  typos: readonly Issue[];
  board: Board | undefined;
  sent: readonly TableArguments[];
  standard: readonly RangeFragment[];
}

/** Asks for the board that the saved state describes. */
export function useDraft(): Draft {
  const [table, joined] = [useSource('draft'), useSource('joined')];
  const draft = useStore((state) => state.draft);
  const { search, orderBy, view, category } = draft;
  const { isJoining = false, ranges = {}, filters } = table.choices;
  const [offsets, pagingIn] = useOffsets<List>([table.lineage, filters, draft]);
  const standardQuery = useAnswer(StandardRubricDocument, {});
  const standard = standardQuery.data?.board?.rubric ?? [];
  const hasRanges = Object.keys(ranges).length > 0;

  const isJoined = isJoining && !isBlank(joined);
  const first = useTableArguments(table, DraftHeadersDocument);
  const second = useTableArguments(joined, DraftHeadersDocument, isJoined);
  const typos = typosIn(ranges);
  const input = {
    ...first.table,
    ...first.plain,
    join: isJoined ? second.table : undefined,
    rubric: hasRanges ? rubricOf(ranges, standard) : undefined,
  };
  const part = {
    withScreen: true,
    search,
    isSearching: search !== '',
    orderBy,
    // Only the table can show that an order is reversed.
    descending: (view === 'table' ? draft : ORDERS.find(({ first }) => first.orderBy === orderBy)!.first)
      .descending,
    category: category || undefined,
    cardLimit: view === 'cards' ? CARD_PAGE_SIZE : 0,
    rowLimit: view === 'table' ? ROW_PAGE_SIZE : 0,
    noticeLimit: NOTICE_PAGE_SIZE,
    ...offsets,
  };
  const query = useAnswer(DraftDocument, isBlank(table) ? undefined : input, {
    part,
    isFaulty: typos.length > 0,
    tables: [table.id, isJoined ? joined.id : ''],
    // The standard ranges complete the user's own.
    after: [...(hasRanges ? [standardQuery] : []), first.headers, second.headers],
  });
  // The generated type cannot know that `withScreen` is on.
  const board = query.data?.whole as Board | undefined;
  return { query, board, typos, sent: [first, second], standard, paging: pagingIn(query) };
}

export function fetchPlayers(input: DraftQueryVariables): Promise<Entry[]> {
  return fetchInPages(DraftDocument, { ...input, withList: true }, ({ whole }) =>
    (whole?.everyone ?? []).map((player) => ({
      ...player,
      verdict: CATEGORIES[player.category].toLowerCase(),
    })),
  );
}
