import { numberIn } from '../common/NumberInput';
import { type Answer, useAnswer } from '../common/useAnswer';
import { useStateFor } from '../common/useStateFor';
import { SKIPPED_PAGE_SIZE } from '../feedback/Skipped';
import {
  type OlympiadCsvQueryVariables,
  OlympiadDocument,
  OlympiadHeadersDocument,
  type OlympiadQuery,
} from '../generated/graphql';
import { type DroppedChoice, useTableArguments } from '../options/useTableArguments';
import { isBlank } from '../state/sources';
import { useStore } from '../state/store';

export const PAGE_SIZE = 15;
export const STANDARD_PERCENT = 50;

export type Olympiad = NonNullable<OlympiadQuery['olympiad']>;
export type Input = OlympiadCsvQueryVariables;
type Offsets = Partial<Record<'offset' | 'skipped', number>>;

interface Result {
  /** Undefined while the choices' columns are being found. */
  input: Input | undefined;
  percent: number;
  dropped: readonly DroppedChoice[];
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
  const variables = { ...input, ...list, ...offsets, orderBy, descending, skippedLimit: SKIPPED_PAGE_SIZE };
  const query = useAnswer(OlympiadDocument, isBlank(source) ? undefined : variables, {
    editions: [source.edition],
    after: [headers],
  });
  return { input: headers.loading ? undefined : input, percent, dropped, query, offsets, onPage };
}
