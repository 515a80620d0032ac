import { numberIn, typoIn } from '../common/NumberInput';
import type { Issue } from '../feedback/issues';
import type { DraftMetric, DraftRubricInput, RangeFragment } from '../generated/graphql';
import type { State } from '../state/store';

type Ranges = State['draft']['ranges'];

export const ENDS = ['low', 'high'] as const;

const KEYS: Record<DraftMetric, keyof DraftRubricInput> = {
  HEIGHT: 'heightCm',
  WINGSPAN: 'wingspanCm',
  POINTS: 'points',
  REBOUNDS: 'rebounds',
  ASSISTS: 'assists',
};
const METRIC_ORDER = Object.keys(KEYS) as DraftMetric[];

/** The metric that a key of the rubric stands for. */
export function metricAt(key: unknown): DraftMetric | undefined {
  return METRIC_ORDER.find((metric) => KEYS[metric] === key);
}

export function rubricOf(ranges: Ranges, standard: readonly RangeFragment[]): DraftRubricInput {
  return Object.fromEntries(
    standard.map(({ metric, low, high }) => [
      KEYS[metric],
      { low: numberIn(ranges[metric]?.low) ?? low, high: numberIn(ranges[metric]?.high) ?? high },
    ]),
  );
}

export function typosIn(ranges: Ranges): Issue[] {
  return METRIC_ORDER.flatMap((metric) =>
    ENDS.flatMap((end) =>
      typoIn(ranges[metric]?.[end], `The ${end} end of the ${metric.toLowerCase()} range`, [
        'rubric',
        KEYS[metric],
      ]),
    ),
  );
}
