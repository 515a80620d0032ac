import { type Answer, useAnswer } from '../common/useAnswer';
import { useStateFor } from '../common/useStateFor';
import { SKIPPED_PAGE_SIZE } from '../feedback/Skipped';
import { type OlympiadCsvQueryVariables, OlympiadDocument, type OlympiadQuery } from '../generated/graphql';
import { tableArguments } from '../state/choices';
import { isBlank } from '../state/sources';
import { useStore } from '../state/store';

export const PAGE_SIZE = 15;

export type Olympiad = NonNullable<OlympiadQuery['olympiad']>;
export type Input = OlympiadCsvQueryVariables;
type Offsets = Partial<Record<'offset' | 'skipped', number>>;

interface Result {
  input: Input;
  query: Answer<OlympiadQuery>;
  offsets: Offsets;
  onPage: (offsets: Offsets) => void;
}

/** Asks for the olympiad that the saved state describes. */
export function useOlympiad(): Result {
  const source = useStore(({ sources }) => sources.olympiad);
  const { view, search, orderBy, descending, skipIncompleteRows, diplomaPercent } = useStore(
    ({ olympiad }) => olympiad,
  );
  const subjects = [source, view, search, orderBy, descending, skipIncompleteRows];
  const [offsets, onPage] = useStateFor<Offsets>(subjects, {});

  const input = {
    ...tableArguments(source),
    skipIncompleteRows,
    diplomaPercent: Number(diplomaPercent || 50),
  };
  const list =
    view === 'provinces'
      ? { provinceSearch: search, provinceLimit: PAGE_SIZE, participantLimit: 0 }
      : { participantSearch: search, provinceLimit: 0, participantLimit: PAGE_SIZE };
  const variables = { ...input, ...list, ...offsets, orderBy, descending, skippedLimit: SKIPPED_PAGE_SIZE };
  return {
    input,
    query: useAnswer(OlympiadDocument, isBlank(source) ? undefined : variables),
    offsets,
    onPage,
  };
}
