import './tournament.css';
import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { counted } from '../common/format';
import { latest } from '../common/latest';
import { NOTICE_LIMIT } from '../common/Notices';
import { Workbench } from '../common/Workbench';
import { TournamentDocument } from '../generated/graphql';
import { useSource } from '../input/useSource';
import sample from './sample.csv?raw';
import { Standings } from './Standings';
import { TotalsChart } from './TotalsChart';

export function TournamentTab(): ReactNode {
  const source = useSource(sample);
  const query = useQuery(TournamentDocument, {
    variables: { text: source.text, noticeLimit: NOTICE_LIMIT },
    skip: source.isBlank,
  });
  const tournament = latest(query)?.tournament;

  return (
    <Workbench
      label="Game log"
      hint="Each row is a round: rock, paper or scissors for three players."
      source={source}
      query={query}
      notices={tournament?.notices}
    >
      {tournament && (
        <>
          <h2>Standings after {counted(tournament.rounds.length, 'round')}</h2>
          <Standings players={tournament.players} />
          <TotalsChart players={tournament.players} rounds={tournament.rounds} />
        </>
      )}
    </Workbench>
  );
}
