import { type Answer, useAnswer } from '../common/useAnswer';
import { useStateFor } from '../common/useStateFor';
import type { Issue } from '../feedback/issues';
import { SKIPPED_PAGE_SIZE } from '../feedback/Skipped';
import {
  type DraftCategory,
  DraftDocument,
  DraftHeadersDocument,
  type DraftQueryVariables,
  type DraftScreenFragment,
  type RangeFragment,
  StandardRubricDocument,
} from '../generated/graphql';
import { type TableArguments, useTableArguments } from '../options/useTableArguments';
import { useStore } from '../state/store';
import { isBlank, useSource } from '../state/tables';
import { ORDERS } from './orders';
import { rubricOf, typosIn } from './ranges';

export const CARD_PAGE_SIZE = 5;
export const ROW_PAGE_SIZE = 50;

export type Board = DraftScreenFragment;
type Offsets = Partial<Record<DraftCategory | 'rows' | 'skipped', number>>;

export interface ViewProps {
  board: Board;
  offsets: Offsets;
  onPage: (offsets: Offsets) => void;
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
  const { isJoining = false, ranges = {} } = table.choices;
  const [offsets, onPage] = useStateFor<Offsets>([table, joined, draft], {});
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
    skippedLimit: SKIPPED_PAGE_SIZE,
    ...offsets,
  };
  const query = useAnswer(DraftDocument, isBlank(table) || typos.length > 0 ? undefined : input, {
    part,
    tables: [table.id, isJoined ? joined.id : ''],
    // The standard ranges complete the user's own.
    after: [...(hasRanges ? [standardQuery] : []), first.headers, second.headers],
  });
  // The generated type cannot know that `withScreen` is on.
  const board = query.data?.board as Board | undefined;
  return { query, board, typos, sent: [first, second], standard, offsets, onPage };
}
