import { gainNeeded, gainOf } from './gains';
import type { Ranking } from './ranking';
import type { Teams } from './teams';

/**
 * The fewest of the candidates whose removal wins a participant a diploma: the most helpful first, then by number.
 * Undefined where they are not enough. Needs a participant without a diploma. O(k log m) for k candidates.
 */
export function rivalsAmong(
  { provinceOf, placeOf }: Ranking,
  teams: Teams,
  share: number,
  participant: number,
  candidates: readonly number[],
): number[] | undefined {
  const place = placeOf[participant];
  const helpful = [...new Set(candidates)]
    .filter((province) => province !== provinceOf[participant])
    .map((province) => ({
      province,
      gain: gainOf(teams.countBefore(province, place - 1), teams.size(province), share),
    }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain || a.province - b.province);

  let missing = gainNeeded(place, placeOf.length, share);
  const last = helpful.findIndex(({ gain }) => (missing -= gain) <= 0);
  return last < 0 ? undefined : helpful.slice(0, last + 1).map(({ province }) => province);
}
