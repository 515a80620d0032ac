import { inPlaceOrder } from './places';
import { foldName, provinceInDigits } from './province-names';
import type { Ranking } from './ranking';
import type { NamedTeams } from './spellings';

export interface NamedRanking extends Ranking {
  /** Each province as it was first spelled. */
  readonly names: readonly string[];
  /** Each participant's index in the input. */
  readonly rowOf: Int32Array;
}

/**
 * Ranks participants given in any order, each with a province's name and a place.
 * Province numbers do not depend on that order. O(m + n log n).
 */
export function rankNamed(teams: NamedTeams, places: Int32Array): NamedRanking {
  const rowOf = inPlaceOrder(places);
  const [placeOf, teamOf] = [places, teams.teamOf].map((ofRow) => rowOf.map((row) => ofRow[row]));
  const { met, bestPlaces } = meetTeams(teams.names.length, teamOf, placeOf);
  const numbered = met.sort(inNumberOrder(teams, bestPlaces));
  const provinceOfTeam = new Int32Array(numbered.length);
  numbered.forEach((team, province) => (provinceOfTeam[team] = province));
  return {
    provinceCount: numbered.length,
    provinceOf: teamOf.map((team) => provinceOfTeam[team]),
    placeOf,
    names: numbered.map((team) => teams.names[team]),
    rowOf,
  };
}

/** Met on the way down the ranking, the teams are all but sorted already. */
function meetTeams(
  count: number,
  teamOf: Int32Array,
  placeOf: Int32Array,
): { met: number[]; bestPlaces: Int32Array } {
  const bestPlaces = new Int32Array(count);
  const met = new Array<number>(count);
  for (let participant = 0, next = 0; next < count; participant++) {
    const team = teamOf[participant];
    if (bestPlaces[team] > 0) continue;
    bestPlaces[team] = placeOf[participant];
    met[next++] = team;
  }
  return { met, bestPlaces };
}

function inNumberOrder(
  { names, sortKeyOf }: NamedTeams,
  bestPlaces: Int32Array,
): (a: number, b: number) => number {
  const numberOf = (name: string): number => provinceInDigits(foldName(name), names.length) ?? -1;
  if (names.some((name) => numberOf(name) < 0))
    return (a, b) => bestPlaces[a] - bestPlaces[b] || (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1);
  const numbers = names.map(numberOf);
  return (a, b) => numbers[a] - numbers[b];
}
