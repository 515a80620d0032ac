import type { ReactNode } from 'react';
import type { RangeFragment, RatingFragment } from '../generated/graphql';
import { BANDS, METRICS } from './labels';
import { Value } from './Value';

/** A value against its range, which fills the middle half of the track. A far value stops at the end. */
export function Gauge({
  rating: { metric, value, band },
  range,
}: {
  rating: RatingFragment;
  range: RangeFragment;
}): ReactNode {
  const { low, high } = range;
  const percent = Math.min(Math.max(25 + (50 * (value - low)) / (high - low), 0), 100);
  return (
    <>
      <span>{METRICS[metric]}</span>
      <svg role="img" aria-label={`${BANDS[band]} (${low} to ${high})`} data-band={band}>
        <line x2="100%" y1="50%" y2="50%" />
        <rect x="25%" width="24%" y="25%" height="50%" rx="2" />
        <rect x="51%" width="24%" y="25%" height="50%" rx="2" />
        <circle cx={`${percent}%`} cy="50%" r="5.5" />
      </svg>
      <Value value={value} range={range} />
    </>
  );
}
