import { type Aftermath, removeProvinces } from '../../core/olympiad/removal';
import { buildPage, type Page } from '../paging';
import type { Roster } from './province';

export interface Change {
  readonly number: number;
  readonly name: string;
  readonly diplomasBefore: number;
  readonly diplomasAfter: number;
}

/** An olympiad after appeals against some provinces are upheld, worked out when it is asked for. */
export class Outcome {
  #isRemoved?: Uint8Array;
  #after?: Aftermath;
  #changed?: Int32Array;

  /** @param against Numbers of provinces that exist. */
  constructor(
    private readonly roster: Roster,
    private readonly against: readonly number[],
  ) {}

  get participantCount(): number {
    return this.after.participantCount;
  }

  get quota(): number {
    return this.after.quota;
  }

  get diplomaCount(): number {
    return this.after.diplomaCount;
  }

  listPlaces(number: number): number[] | null {
    const remains = this.isRemoved[number - 1] === 0;
    return remains ? this.roster.solver.teams.places(number - 1, this.after.placeOf) : null;
  }

  changePage(page: Page): Change[] {
    const { isRemoved } = this;
    const before = this.roster.solver.diplomas;
    const after = this.after.diplomas;
    const changed = (this.#changed ??= before
      .map((_, index) => index)
      .filter((index) => !isRemoved[index] && before[index] !== after[index]));
    return buildPage(changed.length, page, (position) => {
      const index = changed[position];
      return {
        number: index + 1,
        name: this.roster.nameAt(index),
        diplomasBefore: before[index],
        diplomasAfter: after[index],
      };
    });
  }

  private get isRemoved(): Uint8Array {
    if (!this.#isRemoved) {
      this.#isRemoved = new Uint8Array(this.roster.solver.ranking.provinceCount);
      for (const number of this.against) this.#isRemoved[number - 1] = 1;
    }
    return this.#isRemoved;
  }

  private get after(): Aftermath {
    const { ranking, share } = this.roster.solver;
    return (this.#after ??= removeProvinces(ranking, this.isRemoved, share));
  }
}
