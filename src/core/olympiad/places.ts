import { sortedIndexes } from './sorted';

/** Each participant's place, where a higher score is better and equals share the better place. O(m). */
export function placesByScore(scores: readonly number[]): Int32Array {
  return placesByRank(scores.map((score) => -score));
}

/** The same where lower is better. The ranks may have gaps, which the places close. O(m). */
export function placesByRank(ranks: readonly number[]): Int32Array {
  const bestFirst = sortedIndexes(ranks);
  const places = new Int32Array(ranks.length);
  let place = 0;
  for (let ahead = 0; ahead < ranks.length; ahead++) {
    if (ahead === 0 || ranks[bestFirst[ahead]] !== ranks[bestFirst[ahead - 1]]) place = ahead + 1;
    places[bestFirst[ahead]] = place;
  }
  return places;
}
