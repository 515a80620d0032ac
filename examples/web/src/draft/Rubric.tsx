import type { ReactNode } from 'react';
import { PausedInput } from '../common/PausedInput';
import type { RangeFragment } from '../generated/graphql';
import { update, useStore } from '../state/store';
import { METRICS } from './labels';
import { isLength } from './measures';

/** The ranges to grade against. A blank end shows the standard one. */
export function Rubric({ standard }: { standard: readonly RangeFragment[] }): ReactNode {
  const ranges = useStore(({ draft }) => draft.ranges);
  return (
    <fieldset className="stack">
      <legend>Ranges to grade against</legend>
      {standard.map((range) => {
        const { metric } = range;
        return (
          <div key={metric} className="range">
            <span>
              {METRICS[metric]}
              {isLength(metric) && ', cm'}
            </span>
            {(['low', 'high'] as const).map((end) => (
              <PausedInput
                key={end}
                type="number"
                step="any"
                aria-label={`${METRICS[metric]}, ${end} end`}
                placeholder={String(range[end])}
                value={ranges[metric]?.[end] ?? ''}
                onChange={(typed) =>
                  update('draft', { ranges: { ...ranges, [metric]: { ...ranges[metric], [end]: typed } } })
                }
              />
            ))}
          </div>
        );
      })}
    </fieldset>
  );
}
