import { numberIn } from '../common/NumberInput';
import { type Answer, useAnswer } from '../common/useAnswer';
import { useStateFor } from '../common/useStateFor';
import { SKIPPED_PAGE_SIZE } from '../feedback/Skipped';
import {
  OlympiadDocument,
  OlympiadHeadersDocument,
  type OlympiadQueryVariables,
  type OlympiadScreenFragment,
} from '../generated/graphql';
import { type DroppedChoice, useTableArguments } from '../options/useTableArguments';
import { isBlank } from '../state/sources';
import { useStore } from '../state/store';

export const PAGE_SIZE = 15;
export const STANDARD_PERCENT = 50;

export type Olympiad = OlympiadScreenFragment;
export type Input = OlympiadQueryVariables;
type Offsets = Partial<Record<'offset' | 'skipped', number>>;

interface Result {
  /** Undefined while the choices' columns are being found. */
  input: Input | undefined;
  percent: number;
  dropped: readonly DroppedChoice[];
  query: Answer<unknown>;
  olympiad: Olympiad | undefined;
  offsets: Offsets;
  onPage: (offsets: Offsets) => void;
}

/** Asks for the olympiad that the saved state describes. */
export function useOlympiad(): Result {
  const source = useStore(({ sources }) => sources.olympiad);
  const { view, search, orderBy, descending, skipIncompleteRows, diplomaPercent } = useStore(
    ({ olympiad }) => olympiad,
  );
  const { columns, filters } = source.choices;
  const subjects = [source.text, columns, filters, view, search, orderBy, descending, skipIncompleteRows];
  const [offsets, onPage] = useStateFor<Offsets>(subjects, {});

  const { table, dropped, headers } = useTableArguments('olympiad', OlympiadHeadersDocument);
  const percent = numberIn(diplomaPercent) ?? STANDARD_PERCENT;
  const input = { ...table, skipIncompleteRows, diplomaPercent: percent };
  const list =
    view === 'provinces'
      ? { provinceSearch: search, provinceLimit: PAGE_SIZE, participantLimit: 0 }
      : { participantSearch: search, provinceLimit: 0, participantLimit: PAGE_SIZE };
  const screen = { withScreen: true, orderBy, descending, skippedLimit: SKIPPED_PAGE_SIZE };
  const variables = { ...input, ...screen, ...list, ...offsets };
  const query = useAnswer(OlympiadDocument, isBlank(source) ? undefined : variables, {
    editions: [source.edition],
    after: [headers],
  });
  // The generated type cannot know that `withScreen` is on.
  const olympiad = query.data?.olympiad as Olympiad | undefined;
  return { input: headers.loading ? undefined : input, percent, dropped, query, olympiad, offsets, onPage };
}
