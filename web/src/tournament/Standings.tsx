import type { ReactNode } from 'react';
import { counted } from '../common/format';
import type { StandingFragment } from '../generated/graphql';

export const PLACES = ['1st', '2nd', '3rd'];

export function Standings({ players }: { players: readonly StandingFragment[] }): ReactNode {
  return (
    <ol className="standings" aria-label="Standings">
      {players
        .toSorted((a, b) => a.place - b.place)
        .map((player) => (
          <li key={player.seat} className="card" data-seat={player.seat}>
            <span className="place">{PLACES[player.place - 1]}</span>
            <div>
              <h3>{player.name}</h3>
              <p className="candies">{counted(player.candies, 'candy', 'candies')}</p>
              <p className="hint">
                {counted(player.soleWins, 'sole win')}, {counted(player.sharedWins, 'shared win')}
              </p>
            </div>
          </li>
        ))}
    </ol>
  );
}
