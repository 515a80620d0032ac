import { type Ranking, WHOLE_SHARE } from './ranking';
import { countBelow } from './sorted';
import type { Teams } from './teams';

/** The level of a removal that does not help. */
export const USELESS = -1;

/**
 * What removing a province is worth to a participant who wants a diploma.
 *
 * Removing a team of s, c of them ahead of that participant, lifts the place by c and lowers the quota by
 * s times the share: a gain of `WHOLE_SHARE * c - share * s`. So a province's gain changes each time one of
 * its participants is passed on the way down the ranking.
 */
export interface Gains {
  /** The distinct positive gains, largest first. An index into this is a level. */
  readonly values: Float64Array;
  /** For each participant, their province's level once they are passed; or `USELESS`. */
  readonly levelAfter: Int32Array;
}

/** O(m log m), and O(m) for a fixed set of team sizes. */
export function gainsOf({ provinceCount, provinceOf }: Ranking, teams: Teams, share: number): Gains {
  const gainsBySize = new Map<number, Float64Array>();
  for (let province = 0; province < provinceCount; province++) {
    const size = teams.size(province);
    if (gainsBySize.has(size)) continue;
    gainsBySize.set(
      size,
      new Float64Array(size).map((_, rank) => WHOLE_SHARE * (rank + 1) - share * size),
    );
  }

  const ascending = distinctPositive([...gainsBySize.values()]);
  const toLevel = (gain: number): number =>
    gain > 0 ? ascending.length - 1 - countBelow(ascending, gain) : USELESS;
  const levelsBySize: Int32Array[] = [];
  for (const [size, gains] of gainsBySize) levelsBySize[size] = new Int32Array(gains.map(toLevel));

  const levelAfter = new Int32Array(provinceOf.length);
  for (let province = 0; province < provinceCount; province++) {
    const levels = levelsBySize[teams.size(province)];
    for (let rank = 0; rank < levels.length; rank++) levelAfter[teams.member(province, rank)] = levels[rank];
  }
  return { values: ascending.toReversed(), levelAfter };
}

function distinctPositive(lists: readonly Float64Array[]): Float64Array {
  const all = new Float64Array(lists.reduce((length, list) => length + list.length, 0));
  let filled = 0;
  for (const list of lists) {
    all.set(list, filled);
    filled += list.length;
  }
  return all.sort().filter((gain, index) => gain > 0 && (index === 0 || gain !== all[index - 1]));
}
