import type { ReactNode } from 'react';
import { NumberInput } from '../common/NumberInput';
import type { DraftMetric, RangeFragment } from '../generated/graphql';
import { update, useStore } from '../state/store';
import { METRICS } from './labels';
import { isLength } from './measures';
import { ENDS } from './ranges';

/** The two ends of one range. A blank end shows the standard one. */
export function RangeInputs({
  metric,
  standard,
}: {
  metric: DraftMetric;
  standard?: RangeFragment;
}): ReactNode {
  const ranges = useStore(({ draft }) => draft.ranges);
  return (
    <div className="range">
      <span>
        {METRICS[metric]}
        {isLength(metric) && ', cm'}
      </span>
      {ENDS.map((end) => (
        <NumberInput
          key={end}
          data-control={`${metric} ${end}`}
          aria-label={`${METRICS[metric]}, ${end} end`}
          placeholder={String(standard?.[end] ?? end)}
          value={ranges[metric]?.[end] ?? ''}
          onChange={(typed) =>
            update('draft', { ranges: { ...ranges, [metric]: { ...ranges[metric], [end]: typed } } })
          }
        />
      ))}
    </div>
  );
}
