import { type Answer, useAnswer } from '../common/useAnswer';
import { useStateFor } from '../common/useStateFor';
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
import { type DroppedChoice, useTableArguments } from '../options/useTableArguments';
import { isBlank } from '../state/sources';
import { useStore } from '../state/store';
import { rubricOf } from './ranges';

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
  input: DraftQueryVariables;
  query: Answer<unknown>;
  board: Board | undefined;
  dropped: readonly DroppedChoice[];
  standard: readonly RangeFragment[];
}

/** Asks for the board that the saved state describes. */
export function useDraft(): Draft {
  const { sources, draft } = useStore();
  const { search, orderBy, descending, view, category, skipIncompleteRows, ranges } = draft;
  const [offsets, onPage] = useStateFor<Offsets>([sources.draft, sources.joined, draft], {});
  const standardQuery = useAnswer(StandardRubricDocument, {});
  const standard = standardQuery.data?.board?.rubric ?? [];

  const isJoined = draft.isJoining && !isBlank(sources.joined);
  const first = useTableArguments('draft', DraftHeadersDocument);
  const second = useTableArguments('joined', DraftHeadersDocument, isJoined);
  const input = {
    ...first.table,
    join: isJoined ? second.table : undefined,
    skipIncompleteRows,
    rubric: rubricOf(ranges, standard),
  };
  const list = {
    withScreen: true,
    search,
    orderBy,
    descending,
    category: category || undefined,
    cardLimit: view === 'cards' ? CARD_PAGE_SIZE : 0,
    rowLimit: view === 'table' ? ROW_PAGE_SIZE : 0,
    skippedLimit: SKIPPED_PAGE_SIZE,
  };
  const query = useAnswer(
    DraftDocument,
    isBlank(sources.draft) ? undefined : { ...input, ...list, ...offsets },
    {
      editions: [sources.draft.edition, sources.joined.edition],
      // The standard ranges complete the user's own, so no board is asked for without them.
      after: [standardQuery, first.headers, second.headers],
    },
  );
  // The generated type cannot know that `withScreen` is on.
  const board = query.data?.board as Board | undefined;
  return { input, query, board, dropped: [...first.dropped, ...second.dropped], standard, offsets, onPage };
}
