import { fetchInPages } from '../common/fetchInPages';
import { type Answer, useAnswer } from '../common/useAnswer';
import { keyOf, useGroups } from '../common/useGroups';
import { type Paging, useOffsets } from '../common/useOffsets';
import type { Issue } from '../feedback/issues';
import { NOTICE_PAGE_SIZE } from '../feedback/Notices';
import {
  type ContestFragment,
  type ListedFragment,
  OlympiadDocument,
  type OlympiadGroupsScreenFragment,
  OlympiadHeadersDocument,
  type OlympiadQuery,
  type OlympiadQueryVariables,
  type OlympiadScreenFragment,
  type ParticipantFragment,
} from '../generated/graphql';
import { type TableArguments, useTableArguments } from '../options/useTableArguments';
import { useStore } from '../state/store';
import { isBlank, revise, useSource } from '../state/tables';
import { ruleIn } from './rule';

export const PAGE_SIZE = 15;

export type Olympiad = OlympiadScreenFragment;
export type Input = OlympiadQueryVariables;
export type Listed = ParticipantFragment & { readonly values: readonly string[] };
type List = 'offset' | 'skipped';

interface Result {
  query: Answer<OlympiadQuery, Input>;
  /** Absent while the groups are shown side by side. */
  olympiad: Olympiad | undefined;
  grouped: OlympiadGroupsScreenFragment | undefined;
  groupPaging: Paging;
  sent: TableArguments;
  typos: readonly Issue[];
  paging: (list: List) => Paging;
}

/** Asks for the olympiad, or the groups, that the saved state describes. */
export function useOlympiad(): Result {
  const source = useSource('olympiad');
  const { view, search, orderBy, descending, group } = useStore(({ olympiad }) => olympiad);
  const subjects = [source.lineage, source.choices.filters, group, view, search, orderBy, descending];
  const [offsets, pagingIn] = useOffsets<List>(subjects);

  const sent = useTableArguments(source, OlympiadHeadersDocument);
  const { table, plain, groupBy, headers } = sent;
  const { rule, typos } = ruleIn(source.choices);
  const input = { ...table, ...plain, ...rule, groupBy };
  const isFaulty = typos.length > 0;
  const groups = useGroups(
    'olympiad',
    OlympiadDocument,
    isBlank(source) || isFaulty ? undefined : input,
    headers,
  );
  const list =
    view === 'participants'
      ? { participantSearch: search, participantLimit: PAGE_SIZE, isSearching: search !== '' }
      : { provinceSearch: search, provinceLimit: PAGE_SIZE };
  const query = useAnswer(OlympiadDocument, groups.input, {
    part: {
      withScreen: true,
      orderBy,
      descending,
      skippedLimit: NOTICE_PAGE_SIZE,
      ...groups.part,
      ...list,
      ...offsets,
    },
    isFaulty,
    tables: [source.id],
    after: [headers, groups.listing],
  });
  // The generated types cannot know that `withScreen` is on.
  const olympiad = contestIn(query.data) as Olympiad | undefined;
  const grouped = query.data?.grouped as OlympiadGroupsScreenFragment | undefined;
  return {
    query,
    olympiad,
    grouped,
    groupPaging: groups.pagingIn(query),
    sent,
    typos,
    paging: pagingIn(query),
  };
}

/** Asks for one more part of the olympiad that is on the screen. */
export function useContest(input: Input | undefined, part: Partial<Input>): Answer<ContestFragment, Input> {
  const query = useAnswer(OlympiadDocument, input, { part, tables: [useSource('olympiad').id] });
  return { ...query, data: contestIn(query.data) };
}

/** Every participant of every group, each with its group's values. */
export function fetchEveryone(input: Input): Promise<Listed[]> {
  return fetchInPages(OlympiadDocument, { ...input, withList: true }, ({ whole, grouped }) =>
    // The generated type cannot know that `withList` is on.
    (grouped?.printed ?? [{ values: [], olympiad: whole as ListedFragment }]).flatMap(
      ({ values, olympiad }) => olympiad.everyone.map((participant) => ({ ...participant, values })),
    ),
  );
}

/** The names of the provinces that are ticked in this contest, and the way to change them. */
export function useAppeals(): [readonly string[], (names: readonly string[]) => void] {
  const { appeals } = useSource('olympiad');
  const key = keyOf(useStore(({ olympiad }) => olympiad.group));
  return [appeals?.[key] ?? [], (names) => revise('olympiad', { appeals: { ...appeals, [key]: names } })];
}

function contestIn(data: OlympiadQuery | undefined): ContestFragment | undefined {
  return (data?.whole ?? data?.grouped?.opened?.[0]?.olympiad) as ContestFragment | undefined;
}
