import { numberIn, typoIn } from '../common/numbers';
import type { Issue } from '../feedback/issues';
import type { DraftMetric, DraftRubricInput, RangeFragment } from '../generated/graphql';
import type { Ranges } from '../state/store';
import { isLength, lengthIn } from './measures';

export const ENDS = ['low', 'high'] as const;

/** Each metric's key in the rubric. */
export const KEYS: Record<DraftMetric, keyof DraftRubricInput> = {
  HEIGHT: 'heightCm',
  WINGSPAN: 'wingspanCm',
  POINTS: 'points',
  REBOUNDS: 'rebounds',
  ASSISTS: 'assists',
};
export const METRIC_ORDER = Object.keys(KEYS) as DraftMetric[];

function endOf(ranges: Ranges, metric: DraftMetric, end: 'low' | 'high'): number | undefined {
  return (isLength(metric) ? lengthIn : numberIn)(ranges[metric]?.[end]);
}

export function isTyped(ranges: Ranges, metric: DraftMetric): boolean {
  return ENDS.some((end) => endOf(ranges, metric, end) !== undefined);
}

/** Only the ranges that were typed, so that a result file's others hold. */
export function rubricOf(ranges: Ranges, standard: readonly RangeFragment[]): DraftRubricInput {
  return Object.fromEntries(
    standard
      .filter(({ metric }) => isTyped(ranges, metric))
      .map(({ metric, low, high }) => [
        KEYS[metric],
        { low: endOf(ranges, metric, 'low') ?? low, high: endOf(ranges, metric, 'high') ?? high },
      ]),
  );
}

export function typosIn(ranges: Ranges): Issue[] {
  return METRIC_ORDER.flatMap((metric) =>
    ENDS.flatMap((end) => {
      const kind = isLength(metric) ? `a length such as 198 or 6'6"` : 'a number';
      const rule = `The ${end} end of the ${metric.toLowerCase()} range must be ${kind}`;
      return typoIn(ranges[metric]?.[end], endOf(ranges, metric, end), rule, ['rubric', KEYS[metric], end]);
    }),
  );
}
