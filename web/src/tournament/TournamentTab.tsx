import './tournament.css';
import type { ReactNode } from 'react';
import { client } from '../client';
import { Download } from '../common/Download';
import { counted, formatNumber } from '../common/format';
import { Groups, OpenGroup, useLatest, useTitle } from '../common/Groups';
import { useAnswer } from '../common/useAnswer';
import { useGroups } from '../common/useGroups';
import { Workbench } from '../common/Workbench';
import {
  type MatchFragment,
  type PlacedFragment,
  TournamentDocument,
  type TournamentGroupsScreenFragment,
  TournamentHeadersDocument,
  type TournamentQueryVariables,
  type TournamentScreenFragment,
} from '../generated/graphql';
import { SourceCard } from '../input/SourceCard';
import type { Entry } from '../moves/compare';
import { Filters } from '../options/Filters';
import { Grouping } from '../options/Grouping';
import { useTableArguments } from '../options/useTableArguments';
import { isBlank, useSource } from '../state/tables';
import { NamesForm, namesIn } from './NamesForm';
import { PLACES, Standings } from './Standings';
import { TotalsChart } from './TotalsChart';

export function TournamentTab(): ReactNode {
  const source = useSource('tournament');
  const sent = useTableArguments(source, TournamentHeadersDocument);
  const { table, plain, groupBy, headers } = sent;
  const input = isBlank(source)
    ? undefined
    : { ...table, ...plain, groupBy, names: namesIn(source.choices.names) };
  const groups = useGroups('tournament', TournamentDocument, input, headers);
  const query = useAnswer(TournamentDocument, groups.input, {
    part: { withScreen: true, ...groups.part },
    tables: [source.id],
    after: [headers, groups.listing],
  });
  const { whole } = query.data ?? {};
  const opened = query.data?.grouped?.opened;
  // The generated types cannot know that `withScreen` is on.
  const grouped = query.data?.grouped as TournamentGroupsScreenFragment | undefined;
  const tournament = (whole as TournamentScreenFragment | undefined) ?? opened?.[0]?.tournament;
  const columns = (whole ?? grouped)?.columns;
  const notices = [...(grouped?.notices ?? []), ...(tournament?.notices ?? [])];
  const titleOf = useTitle('tournament');
  const latest = useLatest(grouped?.all);

  async function fetchEntries(own: TournamentQueryVariables): Promise<Entry[]> {
    const variables = { ...own, isOpen: false, withList: true };
    const { data } = await client.query({ query: TournamentDocument, variables });
    return (data?.grouped?.placed ?? [{ values: [], tournament: data?.whole as PlacedFragment }]).flatMap(
      (match) =>
        match.tournament.places.map(({ name, place }) => ({
          name,
          group: titleOf(match),
          verdict: PLACES[place - 1]!,
        })),
    );
  }

  return (
    <Workbench
      tab="tournament"
      query={query}
      fetchEntries={fetchEntries}
      answer={columns && { columns, notices }}
      gist={
        tournament
          ? gistOf(tournament)
          : latest
            ? `${titleOf(latest)}, ${gistOf(latest.answer)}`
            : counted(grouped?.groupCount ?? 0, 'group')
      }
      sent={[sent]}
      input={
        <SourceCard
          source="tournament"
          label="Game log"
          hint="Each row is a round: rock, paper or scissors for three players."
        />
      }
      options={
        <>
          <Filters source="tournament" />
          <Grouping />
        </>
      }
      settings={<NamesForm players={(tournament ?? grouped?.page?.[0]?.answer)?.players} />}
    >
      {opened && <OpenGroup tab="tournament" group={opened[0]} />}
      <header className="heading">
        <h2>
          {tournament
            ? `Standings after ${counted(tournament.roundCount, 'round')}`
            : `${counted(grouped?.groupCount ?? 0, 'group')} scored`}
        </h2>
        <Download
          contents={`Saves the rounds${grouped ? ' of every group,' : ''} with their outcomes and the totals so far.`}
          document={TournamentDocument}
          input={query.input!}
        />
      </header>
      {grouped?.all && grouped.page && (
        <Groups tab="tournament" all={grouped.all} page={grouped.page} paging={groups.pagingIn(query)}>
          {({ answer }) => (
            <>
              <p className="hint">{counted(answer.roundCount, 'round')}</p>
              <Standings players={answer.players} />
            </>
          )}
        </Groups>
      )}
      {tournament && (
        <>
          <Standings players={tournament.players} />
          <TotalsChart players={tournament.players} rounds={tournament.rounds} />
        </>
      )}
    </Workbench>
  );
}

function gistOf({ roundCount, players }: Omit<MatchFragment['answer'], 'warnings'>): string {
  const totals = players.map(({ name, candies }) => `${name} ${formatNumber(candies)}`);
  return `${counted(roundCount, 'round')}: ${totals.join(', ')}`;
}
