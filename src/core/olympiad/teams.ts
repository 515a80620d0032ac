import { type Ranking, teamSizes } from './ranking';
import { countBelow } from './sorted';

/** A ranking's participants, grouped by province. Built in O(m). */
export class Teams {
  private readonly starts: Int32Array;
  private readonly members: Int32Array;

  constructor(ranking: Ranking) {
    const { provinceCount, provinceOf } = ranking;
    const starts = new Int32Array(provinceCount + 1);
    starts.set(teamSizes(ranking), 1);
    for (let province = 0; province < provinceCount; province++) starts[province + 1] += starts[province];

    const members = new Int32Array(provinceOf.length);
    const next = starts.slice();
    for (let participant = 0; participant < provinceOf.length; participant++) {
      members[next[provinceOf[participant]]++] = participant;
    }
    this.starts = starts;
    this.members = members;
  }

  size(province: number): number {
    return this.starts[province + 1] - this.starts[province];
  }

  /** The province's participant with `rank` teammates listed before them. Needs `rank < size`. */
  member(province: number, rank: number): number {
    return this.members[this.starts[province] + rank];
  }

  /** How many of the province's participants are listed before this one. O(log team size). */
  countBefore(province: number, participant: number): number {
    return countBelow(this.members.subarray(this.starts[province], this.starts[province + 1]), participant);
  }

  /** The province's places, best first, given every participant's. O(team size). */
  places(province: number, placeOf: Int32Array): number[] {
    const places: number[] = [];
    for (let rank = 0; rank < this.size(province); rank++) places.push(placeOf[this.member(province, rank)]);
    return places;
  }
}
