import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import type { PlayerFragment, RangeFragment } from '../generated/graphql';
import { Gauge } from './Gauge';
import { CATEGORIES, METRICS, RULES } from './labels';

export function PlayerCard({
  player,
  rubric,
}: {
  player: PlayerFragment;
  rubric: readonly RangeFragment[];
}): ReactNode {
  const name = player.name || `Player ${player.number}`;
  return (
    <article className="card player" aria-label={name}>
      <h4>{name}</h4>
      <p className="hint">{RULES[player.rule]}</p>
      <div className="gauges">
        {player.ratings.map((rating) => {
          const range = rubric.find(({ metric }) => metric === rating.metric);
          return range && <Gauge key={rating.metric} rating={rating} range={range} />;
        })}
      </div>
      <footer>
        {player.promotions.length > 0 && <h5>Any one of these lifts them</h5>}
        <ul>
          {player.promotions.map(({ metric, band, threshold, category }) => (
            <li key={metric}>
              {METRICS[metric]} {band === 'ABOVE_RANGE' ? '>' : '≥'} {formatNumber(threshold)}{' '}
              <b data-category={category}>{CATEGORIES[category]}</b>
            </li>
          ))}
        </ul>
        {player.promotions.length === 0 && (
          <p className="hint">
            {player.rule === 'THREE_ABOVE_WITH_SIZE'
              ? 'Already in the top category.'
              : 'No single value lifts them.'}
          </p>
        )}
      </footer>
    </article>
  );
}
