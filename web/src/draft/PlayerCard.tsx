import type { ReactNode } from 'react';
import { LineLink } from '../feedback/LineLink';
import type { PlayerFragment, RangeFragment } from '../generated/graphql';
import { Gauge } from './Gauge';
import { nameOf, RULES } from './labels';
import { Lifts } from './Lifts';

export function PlayerCard({
  player,
  rubric,
}: {
  player: PlayerFragment;
  rubric: readonly RangeFragment[];
}): ReactNode {
  return (
    <article className="card player" aria-label={nameOf(player)}>
      <header>
        <h4>{nameOf(player)}</h4>
        <LineLink line={player.line} />
      </header>
      <p className="hint">{RULES[player.rule]}</p>
      <div className="gauges">
        {player.ratings.map((rating, index) => (
          <Gauge key={rating.metric} rating={rating} range={rubric[index]!} />
        ))}
      </div>
      <footer className="lifts">
        <Lifts player={player} />
      </footer>
    </article>
  );
}
