import { foldCase, foldName } from './province-names';
import { StringIndex } from './string-index';

/** Participants by team. Teams count from 0, in the order in which the participants first name them. */
export interface NamedTeams {
  readonly teamOf: Int32Array;
  /** Each team as it was first spelled. */
  readonly names: readonly string[];
  /** The least of a team's spellings, which orders teams that have the same best place. */
  readonly sortKeyOf: (team: number) => string;
}

/** Each participant's province as it is written, with every distinct spelling kept and folded once. */
export class Spellings {
  /** For each participant, the index of a spelling. */
  indexes: Int32Array;
  private readonly known = new StringIndex();
  private readonly provinces = new StringIndex();
  /** For each spelling. */
  private readonly provinceOf: number[] = [];
  /** While `teams` runs, one more than each province's team. All zeros otherwise. */
  #teamOfProvince?: Int32Array;

  constructor(spellings: readonly string[] = []) {
    this.indexes = Int32Array.from(spellings, (spelling) => this.indexOf(spelling) ?? this.learn(spelling));
  }

  indexOf(spelling: string): number | undefined {
    return this.known.find(spelling);
  }

  /** Adds a new spelling, and returns its index. */
  learn(spelling: string): number {
    const folded = foldName(spelling);
    this.provinceOf.push(this.provinces.add(folded));
    return this.known.add(spelling);
  }

  /** The teams of all participants, or of some, once every spelling is learnt. O(their number). */
  teams(participants?: readonly number[]): NamedTeams {
    const count = (participants ?? this.indexes).length;
    const teamOfProvince = (this.#teamOfProvince ??= new Int32Array(this.provinces.strings.length));
    const teamOf = new Int32Array(count);
    const first: number[] = [];
    /** Few teams have more than one spelling. */
    const others = new Set<number>();
    for (let at = 0; at < count; at++) {
      const spelling = this.indexes[participants?.[at] ?? at];
      teamOf[at] = (teamOfProvince[this.provinceOf[spelling]] ||= first.push(spelling)) - 1;
      if (spelling !== first[teamOf[at]]) others.add(spelling);
    }

    const names = first.map((spelling) => this.known.strings[spelling].trim());
    const keys = new Array<string | undefined>(names.length);
    const sortKeyOf = (team: number): string => (keys[team] ??= foldCase(names[team]));
    for (const spelling of others) {
      const team = teamOfProvince[this.provinceOf[spelling]] - 1;
      const key = foldCase(this.known.strings[spelling]);
      if (key < sortKeyOf(team)) keys[team] = key;
    }
    for (const spelling of first) teamOfProvince[this.provinceOf[spelling]] = 0;
    return { teamOf, names, sortKeyOf };
  }
}
