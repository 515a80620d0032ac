import { countBelow } from './sorted';

/** Each participant's place, where a higher score is better and equals share the better place. O(m log m). */
export function placesByScore(scores: readonly number[]): Int32Array {
  return placesByRank(scores.map((score) => -score));
}

/** The same where lower is better. The ranks may have gaps, which the places close. O(m log m). */
export function placesByRank(ranks: readonly number[]): Int32Array {
  const bestFirst = new Float64Array(ranks).sort();
  return new Int32Array(ranks.length).map((_, row) => 1 + countBelow(bestFirst, ranks[row]));
}
