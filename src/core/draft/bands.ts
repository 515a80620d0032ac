import type { Measurements, Range, Rubric } from './rubric';

export enum DraftBand {
  BELOW_RANGE = 'BELOW_RANGE',
  LOWER_HALF = 'LOWER_HALF',
  UPPER_HALF = 'UPPER_HALF',
  ABOVE_RANGE = 'ABOVE_RANGE',
}

/** Worst first. */
export const BANDS: readonly DraftBand[] = Object.values(DraftBand);

export function bandOf(value: number, { low, midpoint, high }: Range): DraftBand {
  if (value < low) return DraftBand.BELOW_RANGE;
  if (value < midpoint) return DraftBand.LOWER_HALF;
  return value <= high ? DraftBand.UPPER_HALF : DraftBand.ABOVE_RANGE;
}

/** A player's five bands, in metric order. O(1). */
export function bandsOf(player: Measurements, rubric: Rubric): DraftBand[] {
  return [
    bandOf(player.heightCm, rubric[0]),
    bandOf(player.wingspanCm, rubric[1]),
    bandOf(player.points, rubric[2]),
    bandOf(player.rebounds, rubric[3]),
    bandOf(player.assists, rubric[4]),
  ];
}
