import { type Answer, useAnswer } from '../common/useAnswer';
import { useStateFor } from '../common/useStateFor';
import { SKIPPED_PAGE_SIZE } from '../feedback/Skipped';
import {
  type DraftCategory,
  type DraftCsvQueryVariables,
  DraftDocument,
  type DraftQuery,
  type DraftRubricInput,
  type RangeFragment,
  StandardRubricDocument,
} from '../generated/graphql';
import { tableArguments } from '../state/choices';
import { isBlank } from '../state/sources';
import { type State, useStore } from '../state/store';

export const CARD_PAGE_SIZE = 5;
export const ROW_PAGE_SIZE = 50;

export type Board = NonNullable<DraftQuery['board']>;
type Offsets = Partial<Record<DraftCategory | 'rows' | 'skipped', number>>;

export interface ViewProps {
  board: Board;
  offsets: Offsets;
  onPage: (offsets: Offsets) => void;
}

interface Draft extends Omit<ViewProps, 'board'> {
  input: DraftCsvQueryVariables;
  query: Answer<DraftQuery>;
  standard: readonly RangeFragment[];
}

const KEYS = {
  HEIGHT: 'heightCm',
  WINGSPAN: 'wingspanCm',
  POINTS: 'points',
  REBOUNDS: 'rebounds',
  ASSISTS: 'assists',
};

/** Asks for the board that the saved state describes. */
export function useDraft(): Draft {
  const { sources, draft } = useStore();
  const { search, orderBy, descending, view, category, skipIncompleteRows, ranges } = draft;
  const [offsets, onPage] = useStateFor<Offsets>([sources.draft, sources.joined, draft], {});
  const standardQuery = useAnswer(StandardRubricDocument, {});
  const standard = standardQuery.data?.board?.rubric ?? [];

  const join = draft.isJoining && !isBlank(sources.joined) ? tableArguments(sources.joined) : undefined;
  const input = {
    ...tableArguments(sources.draft),
    join,
    skipIncompleteRows,
    rubric: rubricOf(ranges, standard),
  };
  const list = {
    search,
    orderBy,
    descending,
    category: category || undefined,
    cardLimit: view === 'cards' ? CARD_PAGE_SIZE : 0,
    rowLimit: view === 'table' ? ROW_PAGE_SIZE : 0,
    skippedLimit: SKIPPED_PAGE_SIZE,
  };
  // The standard ranges complete the user's own, so no board is asked for without them.
  const isReady = standardQuery.data && !isBlank(sources.draft);
  const query = useAnswer(DraftDocument, isReady ? { ...input, ...list, ...offsets } : undefined);
  return {
    input,
    query: standardQuery.data ? query : { ...standardQuery, data: undefined },
    standard,
    offsets,
    onPage,
  };
}

function rubricOf(ranges: State['draft']['ranges'], standard: readonly RangeFragment[]): DraftRubricInput {
  return Object.fromEntries(
    standard.map(({ metric, low, high }) => [
      KEYS[metric],
      { low: Number(ranges[metric]?.low || low), high: Number(ranges[metric]?.high || high) },
    ]),
  );
}
