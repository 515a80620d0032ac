import { foldCase, foldName } from './province-names';

/** Participants by team. Teams count from 0, in the order in which the participants first name them. */
export interface NamedTeams {
  readonly teamOf: Int32Array;
  /** Each team as it was first spelled. */
  readonly names: readonly string[];
  /** The least of each team's spellings, which orders teams that have the same best place. */
  readonly sortKeys: readonly string[];
}

/** Each participant's province as it is written, with every distinct spelling kept and folded once. */
export class Spellings {
  /** For each participant, the index of a spelling. */
  readonly indexes: number[] = [];
  private readonly known = new Map<string, number>();
  private readonly provinces = new Map<string, number>();
  // For each spelling:
  private readonly names: string[] = [];
  private readonly sortKeys: string[] = [];
  private readonly provinceOf: number[] = [];
  /** While `teams` runs, one more than each province's team. All zeros otherwise. */
  #teamOfProvince?: Int32Array;

  constructor(spellings: readonly string[] = []) {
    for (const spelling of spellings) this.indexes.push(this.indexOf(spelling) ?? this.learn(spelling));
  }

  indexOf(spelling: string): number | undefined {
    return this.known.get(spelling);
  }

  /** Adds a new spelling, and returns its index. */
  learn(spelling: string): number {
    const folded = foldName(spelling);
    this.provinceOf.push(
      this.provinces.get(folded) ?? this.provinces.set(folded, this.provinces.size).size - 1,
    );
    this.sortKeys.push(foldCase(spelling));
    this.known.set(spelling, this.names.length);
    return this.names.push(spelling.trim()) - 1;
  }

  /** The teams of all participants, or of some, once every spelling is learnt. O(their number). */
  teams(participants?: readonly number[]): NamedTeams {
    const spellings = participants?.map((participant) => this.indexes[participant]) ?? this.indexes;
    const teamOfProvince = (this.#teamOfProvince ??= new Int32Array(this.provinces.size));
    const teamOf = new Int32Array(spellings.length);
    const [first, least]: number[][] = [[], []];
    for (let at = 0; at < spellings.length; at++) {
      const spelling = spellings[at];
      const team = (teamOf[at] = (teamOfProvince[this.provinceOf[spelling]] ||= first.push(spelling)) - 1);
      const isLeast =
        team === least.length ||
        (spelling !== least[team] && this.sortKeys[spelling] < this.sortKeys[least[team]]);
      if (isLeast) least[team] = spelling;
    }
    for (const spelling of first) teamOfProvince[this.provinceOf[spelling]] = 0;
    return {
      teamOf,
      names: first.map((spelling) => this.names[spelling]),
      sortKeys: least.map((spelling) => this.sortKeys[spelling]),
    };
  }
}
