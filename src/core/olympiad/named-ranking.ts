import { foldCase, foldName, provinceInDigits } from './province-names';
import type { Ranking } from './ranking';
import type { Spellings } from './spellings';

export interface NamedRanking extends Ranking {
  /** Each province as it was first spelled. */
  readonly names: readonly string[];
  /** Each participant's index in the input. */
  readonly rowOf: Int32Array;
}

interface Team {
  readonly name: string;
  readonly folded: string;
  /** The least of its spellings, which orders teams that have the same best place. */
  sortKey: string;
  /** In the order in which the input first names the teams. */
  readonly index: number;
}

/**
 * Ranks participants given in any order, each with a province's name and a place.
 * Province numbers do not depend on that order. O(m + n log n).
 */
export function rankNamed({ distinct, indexes }: Spellings, places: Int32Array): NamedRanking {
  const { teams, teamOfSpelling } = groupByName(distinct);
  const rowOf = new Int32Array(places.length);
  const placeOf = new Int32Array(places.length);
  const teamOf = new Int32Array(places.length);
  const seatedAt = new Int32Array(places.length + 1);
  for (let row = 0; row < places.length; row++) {
    const participant = places[row] - 1 + seatedAt[places[row]]++;
    rowOf[participant] = row;
    placeOf[participant] = places[row];
    teamOf[participant] = teamOfSpelling[indexes[row]];
  }

  // Met on the way down the ranking, the teams are all but sorted already.
  const bestPlaces = new Int32Array(teams.length);
  const met: Team[] = [];
  for (let participant = 0; participant < places.length; participant++) {
    const team = teamOf[participant];
    if (bestPlaces[team] > 0) continue;
    bestPlaces[team] = placeOf[participant];
    met.push(teams[team]);
  }
  const numbered = inNumberOrder(met, bestPlaces);
  const provinceOfTeam = new Int32Array(teams.length);
  numbered.forEach(({ index }, province) => (provinceOfTeam[index] = province));
  return {
    provinceCount: teams.length,
    provinceOf: teamOf.map((team) => provinceOfTeam[team]),
    placeOf,
    names: numbered.map(({ name }) => name),
    rowOf,
  };
}

function groupByName(spellings: readonly string[]): { teams: Team[]; teamOfSpelling: Int32Array } {
  const byName = new Map<string, Team>();
  const teamOfSpelling = new Int32Array(spellings.length);
  spellings.forEach((spelling, at) => {
    const [folded, sortKey] = [foldName(spelling), foldCase(spelling)];
    let team = byName.get(folded);
    if (!team) byName.set(folded, (team = { name: spelling.trim(), folded, sortKey, index: byName.size }));
    else if (sortKey < team.sortKey) team.sortKey = sortKey;
    teamOfSpelling[at] = team.index;
  });
  return { teams: [...byName.values()], teamOfSpelling };
}

function inNumberOrder(teams: Team[], bestPlaces: Int32Array): Team[] {
  if (teams.every(({ folded }) => provinceInDigits(folded, teams.length) !== undefined)) {
    return teams.sort((a, b) => Number(a.folded) - Number(b.folded));
  }
  return teams.sort((a, b) => bestPlaces[a.index] - bestPlaces[b.index] || (a.sortKey < b.sortKey ? -1 : 1));
}
