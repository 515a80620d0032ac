import { HOPELESS } from '../../core/olympiad/minimum-appeals';
import type { Solver } from '../../core/olympiad/solver';
import { type Page, pageLength } from '../paging';

/** A solved olympiad with its provinces' names, by index from 0. */
export interface Roster {
  readonly solver: Solver;
  nameAt(index: number): string;
}

/** A province by number and name alone. */
export class Rival {
  constructor(
    protected readonly roster: Roster,
    protected readonly index: number,
  ) {}

  get number(): number {
    return this.index + 1;
  }

  get name(): string {
    return this.roster.nameAt(this.index);
  }
}

/** A province with its answers, each worked out when it is asked for. */
export class Province extends Rival {
  get size(): number {
    return this.roster.solver.teams.size(this.index);
  }

  get diplomas(): number {
    return this.roster.solver.diplomas[this.index];
  }

  get minimumAppeals(): number | null {
    const count = this.roster.solver.minimumAppeals[this.index];
    return count === HOPELESS ? null : count;
  }

  listPlaces(): number[] {
    const { teams, ranking } = this.roster.solver;
    return teams.places(this.index, ranking.placeOf);
  }

  rivalCount(page: Page): number {
    return pageLength(this.minimumAppeals ?? 0, page);
  }

  rivalPage(page: Page): Rival[] | null {
    if (this.minimumAppeals === null) return null;
    const from = page.offset ?? 0;
    const rivals = this.roster.solver.rivals(this.index, from, from + this.rivalCount(page));
    return rivals.map((index) => new Rival(this.roster, index));
  }
}
