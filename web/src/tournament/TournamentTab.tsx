import './tournament.css';
import type { ReactNode } from 'react';
import { client } from '../client';
import { Download } from '../common/Download';
import { counted } from '../common/format';
import { useAnswer } from '../common/useAnswer';
import { Workbench } from '../common/Workbench';
import {
  TournamentDocument,
  TournamentHeadersDocument,
  type TournamentScreenFragment,
} from '../generated/graphql';
import { SourceCard } from '../input/SourceCard';
import { Filters } from '../options/Filters';
import { useTableArguments } from '../options/useTableArguments';
import { isBlank, loadText } from '../state/sources';
import { SAMPLES, useStore } from '../state/store';
import { NamesForm } from './NamesForm';
import { Standings } from './Standings';
import { TotalsChart } from './TotalsChart';

export function TournamentTab(): ReactNode {
  const source = useStore(({ sources }) => sources.tournament);
  const { table, dropped, headers } = useTableArguments('tournament', TournamentHeadersDocument);
  const input = { ...table, names: source.choices.names?.slice() };
  const query = useAnswer(TournamentDocument, isBlank(source) ? undefined : { ...input, withScreen: true }, {
    editions: [source.edition],
    after: [headers],
  });
  // The generated type cannot know that `withScreen` is on.
  const tournament = query.data?.tournament as TournamentScreenFragment | undefined;
  const fetchCsv = async (): Promise<string | undefined> =>
    (await client.query({ query: TournamentDocument, variables: { ...input, withCsv: true } })).data
      ?.tournament?.csv;

  return (
    <Workbench
      tab="tournament"
      roles={{}}
      query={query}
      answer={tournament}
      dropped={dropped}
      input={
        <SourceCard
          source="tournament"
          label="Game log"
          hint="Each row is a round: rock, paper or scissors for three players."
        >
          <button onClick={() => loadText('tournament', SAMPLES.tournament)}>Sample</button>
        </SourceCard>
      }
      options={
        <>
          <fieldset>
            <legend>Other names for the players</legend>
            <NamesForm />
          </fieldset>
          <Filters source="tournament" />
        </>
      }
    >
      {tournament && (
        <>
          <header className="heading">
            <h2>Standings after {counted(tournament.rounds.length, 'round')}</h2>
            <Download
              contents="Saves every round with its outcome and the totals so far."
              fetchCsv={fetchCsv}
            />
          </header>
          <Standings players={tournament.players} />
          <TotalsChart players={tournament.players} rounds={tournament.rounds} />
        </>
      )}
    </Workbench>
  );
}
