import { foldCase, foldName, provinceInDigits } from './province-names';
import type { Ranking } from './ranking';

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
export function rankNamed(provinces: readonly string[], places: Int32Array): NamedRanking {
  const { teams, teamOfRow } = groupByName(provinces);
  const rowOf = new Int32Array(places.length);
  const placeOf = new Int32Array(places.length);
  const seatedAt = new Int32Array(places.length + 1);
  for (let row = 0; row < places.length; row++) {
    const participant = places[row] - 1 + seatedAt[places[row]]++;
    rowOf[participant] = row;
    placeOf[participant] = places[row];
  }

  // Met on the way down the ranking, the teams are all but sorted already.
  const bestPlaces = new Int32Array(teams.length);
  const ranked: Team[] = [];
  for (let participant = 0; participant < places.length; participant++) {
    const team = teamOfRow[rowOf[participant]];
    if (bestPlaces[team] > 0) continue;
    bestPlaces[team] = placeOf[participant];
    ranked.push(teams[team]);
  }
  const provinceOfTeam = new Int32Array(teams.length);
  inNumberOrder(ranked, bestPlaces).forEach(({ index }, province) => (provinceOfTeam[index] = province));
  return {
    provinceCount: teams.length,
    provinceOf: rowOf.map((row) => provinceOfTeam[teamOfRow[row]]),
    placeOf,
    names: ranked.map(({ name }) => name),
    rowOf,
  };
}

function groupByName(spellings: readonly string[]): { teams: Team[]; teamOfRow: Int32Array } {
  const byName = new Map<string, Team>();
  const bySpelling = new Map<string, number>();
  const teamNamed = (spelling: string): number => {
    const [folded, sortKey] = [foldName(spelling), foldCase(spelling)];
    const team = byName.get(folded) ?? { name: spelling.trim(), folded, sortKey, index: byName.size };
    if (sortKey < team.sortKey) team.sortKey = sortKey;
    byName.set(folded, team);
    bySpelling.set(spelling, team.index);
    return team.index;
  };
  const teamOfRow = new Int32Array(spellings.length);
  spellings.forEach((spelling, row) => (teamOfRow[row] = bySpelling.get(spelling) ?? teamNamed(spelling)));
  return { teams: [...byName.values()], teamOfRow };
}

function inNumberOrder(teams: Team[], bestPlaces: Int32Array): Team[] {
  if (teams.every(({ folded }) => provinceInDigits(folded, teams.length) !== undefined)) {
    return teams.sort((a, b) => Number(a.folded) - Number(b.folded));
  }
  return teams.sort((a, b) => bestPlaces[a.index] - bestPlaces[b.index] || (a.sortKey < b.sortKey ? -1 : 1));
}
