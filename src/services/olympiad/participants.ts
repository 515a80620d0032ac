import { NOBODY } from '../../core/olympiad/minimum-appeals';
import { Solver } from '../../core/olympiad/solver';
import { NO_AWARD } from '../../core/olympiad/standing';
import type { Entries } from '../../problems/olympiad/entries';
import { ruleOf } from '../../problems/olympiad/rule';
import { Listing, type Search } from '../listing';
import { compareNames, sortKeyOf } from '../name-search';
import { buildPage, type Page } from '../paging';
import type { Olympiad } from './olympiad';
import { Province } from './province';

export interface ParticipantFilter extends Search {
  readonly hasDiploma?: boolean | null;
}

export interface ParticipantPage extends ParticipantFilter, Page {}

/** The olympiad with its ties in the order of the list, and each participant's index in the input. */
interface Listed {
  readonly solver: Solver;
  readonly rowOf: Int32Array;
}

/** An olympiad's participants by their position in its list: best first, and equals by province and then by name. */
export class Participants {
  #listed?: Listed;
  #nextInLine?: Int32Array;
  private readonly listing: Listing<never>;

  constructor(
    readonly olympiad: Olympiad,
    readonly entries: Entries,
  ) {
    this.listing = new Listing(olympiad.participantCount, {
      nameAt: (position) => this.at(position).name,
      provinceAt: (position) => this.at(position).province.name,
    });
  }

  get listed(): Listed {
    return (this.#listed ??= this.list());
  }

  at(position: number): Participant {
    return new Participant(this, position);
  }

  count(filter: ParticipantFilter): number {
    return this.listing.count(filter, this.byDiploma(filter));
  }

  page(page: ParticipantPage): Participant[] {
    return this.listing.page(page, this.byDiploma(page), (position) => this.at(position));
  }

  work(filter: ParticipantFilter): number {
    return this.listing.work(filter, this.byDiploma(filter));
  }

  teamPage(province: number, page: Page): Participant[] {
    const { teams } = this.listed.solver;
    return buildPage(teams.size(province), page, (rank) => this.at(teams.member(province, rank)));
  }

  /** A province's claimant; or, where all the others' scores are too low, the best of those. */
  nextInLine(province: number): Participant | null {
    if (!this.#nextInLine) {
      const { claimants, standing, ranking } = this.listed.solver;
      const next = (this.#nextInLine = claimants.slice());
      ranking.provinceOf.forEach((own, position) => {
        if (next[own] === NOBODY && standing.awardOf[position] === NO_AWARD) next[own] = position;
      });
    }
    return this.#nextInLine[province] === NOBODY ? null : this.at(this.#nextInLine[province]);
  }

  private byDiploma({ hasDiploma }: ParticipantFilter): ((position: number) => boolean) | undefined {
    if (hasDiploma == null) return undefined;
    return (position) => (this.listed.solver.standing.awardOf[position] !== NO_AWARD) === hasDiploma;
  }

  private list(): Listed {
    const { ranking } = this.olympiad.solver;
    const { placeOf, provinceOf } = ranking;
    const rowOf = this.entries.rowOf ?? placeOf.map((_, participant) => participant);
    const keys = new Array<string | null | undefined>(rowOf.length);
    const keyOf = (participant: number): string | null =>
      (keys[participant] ??= sortKeyOf(this.entries.nameAt?.(rowOf[participant])));
    const byName = (a: number, b: number): number => {
      const [first, second] = [keyOf(a), keyOf(b)];
      if (first === null || second === null) return Number(first === null) - Number(second === null);
      return compareNames(first, second);
    };
    const order = placeOf
      .map((_, participant) => participant)
      .sort((a, b) => placeOf[a] - placeOf[b] || provinceOf[a] - provinceOf[b] || byName(a, b) || a - b);
    const listedRows = order.map((participant) => rowOf[participant]);
    const solver = new Solver(
      { ...ranking, provinceOf: order.map((participant) => provinceOf[participant]) },
      ruleOf(this.olympiad.tiers, this.entries.scores, listedRows),
    );
    return { solver, rowOf: listedRows };
  }
}

/** One participant, whose details are read when they are asked for. */
export class Participant {
  constructor(
    private readonly all: Participants,
    private readonly position: number,
  ) {}

  get id(): string {
    return `${this.all.olympiad.id}:p${this.row + 1}`;
  }

  get name(): string | null {
    return this.all.entries.nameAt?.(this.row) ?? null;
  }

  get line(): number | null {
    return this.all.entries.lineAt?.(this.row) ?? null;
  }

  get score(): number | null {
    return this.all.entries.scores?.[this.row] ?? null;
  }

  get place(): number {
    return this.all.listed.solver.ranking.placeOf[this.position];
  }

  get hasDiploma(): boolean {
    return this.award !== null;
  }

  get award(): string | null {
    return this.all.olympiad.awardName(this.all.listed.solver.standing.awardOf[this.position]);
  }

  get province(): Province {
    return new Province(this.all.olympiad, this.all.listed.solver.ranking.provinceOf[this.position]);
  }

  cell(column: string): string | null {
    return this.all.olympiad.cellOf(this.row, column);
  }

  private get row(): number {
    return this.all.listed.rowOf[this.position];
  }
}
