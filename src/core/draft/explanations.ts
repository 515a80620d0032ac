import { BANDS, bandsOf, DraftBand } from './bands';
import { type DraftMetric, type Measurements, METRICS, type Rubric } from './rubric';
import { type DraftCategory, judge } from './rules';

export interface Rating {
  readonly metric: DraftMetric;
  readonly value: number;
  readonly band: DraftBand;
}

export interface Promotion {
  readonly metric: DraftMetric;
  readonly band: DraftBand;
  readonly threshold: number;
  readonly category: DraftCategory;
}

/** Each of a player's values with its band, in metric order. O(1). */
export function ratingsOf(player: Measurements, rubric: Rubric): Rating[] {
  const bands = bandsOf(player, rubric);
  return METRICS.map(({ metric, key }, index) => ({ metric, value: player[key], band: bands[index] }));
}

/**
 * For each metric that can lift the category by itself, the lowest band that does. O(1).
 * A range that ends at the largest accepted value cannot be exceeded, so that is never offered.
 */
export function promotionsOf(player: Measurements, rubric: Rubric): Promotion[] {
  const bands = bandsOf(player, rubric);
  const { categoryCode } = judge(bands);
  const promotions: Promotion[] = [];

  rubric.forEach(({ metric, low, midpoint, high }, index) => {
    const thresholds = [-Infinity, low, midpoint, high];
    for (let level = BANDS.indexOf(bands[index]) + 1; level < BANDS.length; level++) {
      const band = BANDS[level];
      if (band === DraftBand.ABOVE_RANGE && high >= METRICS[index].accepted.high) return;
      const lifted = judge(bands.with(index, band));
      if (lifted.categoryCode < categoryCode) {
        promotions.push({ metric, band, threshold: thresholds[level], category: lifted.category });
        return;
      }
    }
  });
  return promotions;
}
