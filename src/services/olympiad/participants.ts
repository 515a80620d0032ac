import type { Ranking } from '../../core/olympiad/ranking';
import { Teams } from '../../core/olympiad/teams';
import type { Entries } from '../../problems/olympiad/entries';
import { Listing, type Search } from '../listing';
import { compareNames, sortKeyOf } from '../name-search';
import { buildPage, type Page } from '../paging';
import type { Olympiad } from './olympiad';
import { Province } from './province';

export interface ParticipantFilter extends Search {
  readonly hasDiploma?: boolean | null;
}

export interface ParticipantPage extends ParticipantFilter, Page {}

/** An olympiad's participants by their position in its list: best first, and equals by province and then by name. */
export class Participants {
  #listed?: { readonly rowOf: Int32Array; readonly ranking: Ranking };
  #teams?: Teams;
  private readonly listing: Listing<never>;

  constructor(
    readonly olympiad: Olympiad,
    readonly entries: Entries,
  ) {
    this.listing = new Listing(olympiad.participantCount, (position) => this.at(position).name);
  }

  /** The ranking, with its ties in the order of the list. */
  get ranking(): Ranking {
    return this.listed.ranking;
  }

  get teams(): Teams {
    return (this.#teams ??= new Teams(this.ranking));
  }

  rowAt(position: number): number {
    return this.listed.rowOf[position];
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
    return buildPage(this.teams.size(province), page, (rank) => this.at(this.teams.member(province, rank)));
  }

  private byDiploma({ hasDiploma }: ParticipantFilter): ((position: number) => boolean) | undefined {
    const { diplomaCount } = this.olympiad;
    return hasDiploma == null ? undefined : (position) => position < diplomaCount === hasDiploma;
  }

  private get listed(): { readonly rowOf: Int32Array; readonly ranking: Ranking } {
    if (this.#listed) return this.#listed;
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
    return (this.#listed = {
      rowOf: order.map((participant) => rowOf[participant]),
      ranking: { ...ranking, provinceOf: order.map((participant) => provinceOf[participant]) },
    });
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
    return this.all.ranking.placeOf[this.position];
  }

  get hasDiploma(): boolean {
    return this.place <= this.all.olympiad.quota;
  }

  get province(): Province {
    return new Province(this.all.olympiad, this.all.ranking.provinceOf[this.position]);
  }

  cell(column: string): string | null {
    return this.all.olympiad.cellOf(this.row, column);
  }

  private get row(): number {
    return this.all.rowAt(this.position);
  }
}
