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
  bestPlace: number;
  province: number;
}

/**
 * Ranks participants given in any order, each with a province's name and a place.
 * Province numbers do not depend on that order. O(m + n log n).
 */
export function rankNamed(provinces: readonly string[], places: Int32Array): NamedRanking {
  const byName = new Map<string, Team>();
  const bySpelling = new Map<string, Team>();
  const teamNamed = (spelling: string): Team => {
    const [folded, sortKey] = [foldName(spelling), foldCase(spelling)];
    const team = byName.get(folded) ?? {
      name: spelling.trim(),
      folded,
      sortKey,
      bestPlace: Infinity,
      province: 0,
    };
    if (sortKey < team.sortKey) team.sortKey = sortKey;
    byName.set(folded, team);
    bySpelling.set(spelling, team);
    return team;
  };
  const teamOfRow = provinces.map((spelling, row) => {
    const team = bySpelling.get(spelling) ?? teamNamed(spelling);
    team.bestPlace = Math.min(team.bestPlace, places[row]);
    return team;
  });
  const teams = inNumberOrder([...byName.values()]);
  teams.forEach((team, province) => (team.province = province));

  const rowOf = new Int32Array(places.length);
  const seatedAt = new Int32Array(places.length + 1);
  places.forEach((place, row) => (rowOf[place - 1 + seatedAt[place]++] = row));
  return {
    provinceCount: teams.length,
    provinceOf: rowOf.map((row) => teamOfRow[row].province),
    placeOf: rowOf.map((row) => places[row]),
    names: teams.map(({ name }) => name),
    rowOf,
  };
}

function inNumberOrder(teams: Team[]): Team[] {
  if (teams.every(({ folded }) => provinceInDigits(folded, teams.length) !== undefined)) {
    return teams.sort((a, b) => Number(a.folded) - Number(b.folded));
  }
  return teams.sort((a, b) => a.bestPlace - b.bestPlace || (a.sortKey < b.sortKey ? -1 : 1));
}
