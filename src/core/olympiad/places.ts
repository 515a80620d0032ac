import { sortedIndexes } from './sorted';

/** A score at the 15 significant digits that a spreadsheet compares, so that sums that tie there tie here. */
export function roundScore(score: number): number {
  if (Math.abs(score) < 1e12 && Math.round(score * 100) / 100 === score) return score;
  const rounded = Number(score.toPrecision(15));
  return Number.isFinite(rounded) ? rounded : score;
}

/** Each participant's place, where a higher score is better and equals share the better place. O(m log m). */
export function placesByScore(scores: ArrayLike<number>): Int32Array {
  return placesInOrder(scores, sortedIndexes(scores).reverse());
}

/** The same where lower is better. The ranks may have gaps, which the places close. */
export function placesByRank(ranks: ArrayLike<number>): Int32Array {
  return placesInOrder(ranks, sortedIndexes(ranks));
}

/** The participants' indexes, best first, with equals in their own order. O(m). */
export function inPlaceOrder(places: Int32Array): Int32Array {
  const indexes = new Int32Array(places.length);
  const seatedAt = new Int32Array(places.length + 1);
  for (let index = 0; index < places.length; index++)
    indexes[places[index] - 1 + seatedAt[places[index]]++] = index;
  return indexes;
}

function placesInOrder(values: ArrayLike<number>, bestFirst: Int32Array): Int32Array {
  const places = new Int32Array(values.length);
  let place = 0;
  for (let ahead = 0; ahead < values.length; ahead++) {
    if (ahead === 0 || values[bestFirst[ahead]] !== values[bestFirst[ahead - 1]]) place = ahead + 1;
    places[bestFirst[ahead]] = place;
  }
  return places;
}
