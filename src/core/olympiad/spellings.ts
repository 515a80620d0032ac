import { foldCase, foldName } from './province-names';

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
  /** Each province's name, folded. */
  readonly folded: readonly string[];
  /** For each spelling, a number that it shares with the others of its province. */
  private readonly provinceOf: Int32Array;
  /** While `teams` runs, one more than each province's team. All zeros otherwise. */
  private readonly teamOfProvince: Int32Array;

  /** @param indexes For each participant, the index of a spelling. */
  constructor(
    private readonly spellings: readonly string[],
    private readonly indexes: Int32Array,
  ) {
    ({ distinct: this.folded, indexes: this.provinceOf } = numbered(spellings.map(foldName)));
    this.teamOfProvince = new Int32Array(spellings.length);
  }

  /** @param written Each participant's spelling. */
  static of(written: readonly string[]): Spellings {
    const { distinct, indexes } = numbered(written);
    return new Spellings(distinct, indexes);
  }

  /** The teams of all participants, or of some. O(their number). */
  teams(participants?: readonly number[]): NamedTeams {
    const count = (participants ?? this.indexes).length;
    const { teamOfProvince } = this;
    const teamOf = new Int32Array(count);
    const first: number[] = [];
    /** Few teams have more than one spelling. */
    const others = new Set<number>();
    for (let at = 0; at < count; at++) {
      const spelling = this.indexes[participants?.[at] ?? at];
      teamOf[at] = (teamOfProvince[this.provinceOf[spelling]] ||= first.push(spelling)) - 1;
      if (spelling !== first[teamOf[at]]) others.add(spelling);
    }

    const names = first.map((spelling) => this.spellings[spelling].trim());
    const keys = new Array<string | undefined>(names.length);
    const sortKeyOf = (team: number): string => (keys[team] ??= foldCase(names[team]));
    for (const spelling of others) {
      const team = teamOfProvince[this.provinceOf[spelling]] - 1;
      const key = foldCase(this.spellings[spelling]);
      if (key < sortKeyOf(team)) keys[team] = key;
    }
    for (const spelling of first) teamOfProvince[this.provinceOf[spelling]] = 0;
    return { teamOf, names, sortKeyOf };
  }
}

/** Numbers the distinct strings from 0, as they first come. */
function numbered(strings: readonly string[]): { distinct: string[]; indexes: Int32Array } {
  const known = new Map<string, number>();
  const indexes = new Int32Array(strings.length);
  strings.forEach((string, at) => {
    const number = known.get(string) ?? known.size;
    if (number === known.size) known.set(string, number);
    indexes[at] = number;
  });
  return { distinct: [...known.keys()], indexes };
}
