import { foldName, provinceInDigits } from './province-names';
import type { Ranking } from './ranking';
import { countBelow } from './sorted';

export interface Result {
  readonly province: string;
  /** Finite; higher is better. */
  readonly score: number;
}

export interface NamedRanking extends Ranking {
  /** Each province as it was first spelled. */
  readonly names: readonly string[];
}

interface Team {
  readonly name: string;
  readonly folded: string;
  bestPlace: number;
  province: number;
}

/** Ranks results given in any order. Neither places nor province numbers depend on that order. O(m log m). */
export function rankResults(results: readonly Result[]): NamedRanking {
  const worstLast = new Float64Array(results.length).map((_, row) => -results[row].score).sort();
  const places = new Int32Array(results.length).map(
    (_, row) => 1 + countBelow(worstLast, -results[row].score),
  );

  const byName = new Map<string, Team>();
  const teamOfRow = results.map(({ province }, row) => {
    const folded = foldName(province);
    let team = byName.get(folded);
    if (!team)
      byName.set(folded, (team = { name: province.trim(), folded, bestPlace: places[row], province: 0 }));
    team.bestPlace = Math.min(team.bestPlace, places[row]);
    return team;
  });
  const teams = inNumberOrder([...byName.values()]);
  teams.forEach((team, province) => (team.province = province));

  const provinceOf = new Int32Array(results.length);
  const placeOf = new Int32Array(results.length);
  const seatedAt = new Int32Array(results.length + 1);
  places.forEach((place, row) => {
    const participant = place - 1 + seatedAt[place]++;
    provinceOf[participant] = teamOfRow[row].province;
    placeOf[participant] = place;
  });
  return { provinceCount: teams.length, provinceOf, placeOf, names: teams.map(({ name }) => name) };
}

function inNumberOrder(teams: Team[]): Team[] {
  if (teams.every(({ folded }) => provinceInDigits(folded, teams.length) !== undefined)) {
    return teams.sort((a, b) => Number(a.folded) - Number(b.folded));
  }
  return teams.sort((a, b) => a.bestPlace - b.bestPlace || (a.folded < b.folded ? -1 : 1));
}
