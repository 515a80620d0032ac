import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import type { PlayerFragment } from '../generated/graphql';
import { CATEGORIES, CATEGORY_ORDER, METRICS } from './labels';
import { formatFeet, isLength } from './measures';

/** The single rises that would lift a player, by the category that they lead to. */
export function Lifts({ player: { category: own, promotions } }: { player: PlayerFragment }): ReactNode {
  if (promotions.length === 0)
    return (
      <p className="hint">
        {own === 'UNICORN' ? 'Already in the top category.' : 'No single value lifts them.'}
      </p>
    );

  return CATEGORY_ORDER.map((category) => {
    const lifts = promotions.filter((promotion) => promotion.category === category);
    if (lifts.length === 0) return null;
    return (
      <div key={category}>
        <h5>
          <b data-category={category}>{CATEGORIES[category]}</b> with {lifts.length > 1 && 'any of'}
        </h5>
        <ul>
          {lifts.map(({ metric, band, threshold }) => (
            <li key={metric}>
              {METRICS[metric]} {band === 'ABOVE_RANGE' ? '>' : '≥'} {formatNumber(threshold)}
              {isLength(metric) && <small> {formatFeet(threshold, Math.ceil)}</small>}
            </li>
          ))}
        </ul>
      </div>
    );
  });
}
