import { METRICS, type Rubric } from '../../core/draft/rubric';
import { CATEGORIES, type DraftCategory } from '../../core/draft/rules';
import type { Reading } from '../../diagnostics/reading';
import { writeLines } from '../../problems/contest-output';
import { draftColumns } from '../../problems/draft/csv';
import type { Unmatched } from '../../problems/draft/join';
import { DRAFT } from '../../problems/draft/problem';
import type { Draft } from '../../problems/draft/scouting';
import type { ResultColumns } from '../../result/columns';
import { ContestAnswer } from '../answer';
import { type Keep, Listing, type ListQuery, type Search } from '../listing';
import { type Page, pageOf } from '../paging';
import { Assessment } from './assessment';

export enum DraftPlayerOrder {
  NUMBER = 'NUMBER',
  NAME = 'NAME',
  CATEGORY = 'CATEGORY',
  HEIGHT = 'HEIGHT',
  WINGSPAN = 'WINGSPAN',
  POINTS = 'POINTS',
  REBOUNDS = 'REBOUNDS',
  ASSISTS = 'ASSISTS',
}

export interface PlayerFilter extends Search {
  readonly category?: DraftCategory | null;
}

export interface PlayerPage extends PlayerFilter, ListQuery<DraftPlayerOrder> {}

export interface CategoryCount {
  readonly category: DraftCategory;
  readonly count: number;
}

const MEASURES = new Map<string, (typeof METRICS)[number]['key']>(
  METRICS.map(({ metric, key }) => [metric, key]),
);

/** The graded players of one draft. */
export class Board extends ContestAnswer {
  readonly playerCount: number;
  #codes?: Uint8Array;
  #counts?: readonly CategoryCount[];
  #listing?: Listing<DraftPlayerOrder>;

  constructor(
    private readonly draft: Draft,
    readonly rubric: Rubric,
    reading: Reading,
  ) {
    super(DRAFT, reading, draft.players.length, draft.ledger, draft.views);
    this.playerCount = draft.players.length;
  }

  get counts(): readonly CategoryCount[] {
    return (this.#counts ??= CATEGORIES.map((category) => ({
      category,
      count: this.countPlayers({ category }),
    })));
  }

  countPlayers(filter: PlayerFilter): number {
    return this.listing.count(filter, this.inCategory(filter));
  }

  playerPage(page: PlayerPage = {}): Assessment[] {
    return this.listing.page(page, this.inCategory(page), (index) => this.playerAt(index));
  }

  /** The units of work in searching and sorting for a page. */
  playerWork(page: PlayerPage): number {
    return this.listing.work(page, this.inCategory(page));
  }

  findPlayer(number: number): Assessment | null {
    return number >= 1 && number <= this.playerCount ? this.playerAt(number - 1) : null;
  }

  get unmatchedCount(): number {
    return this.draft.join?.unmatched().length ?? 0;
  }

  unmatchedPage(page: Page = {}): Unmatched[] {
    return pageOf(this.draft.join?.unmatched() ?? [], page);
  }

  resultColumns(): ResultColumns {
    return draftColumns(this.draft, this.rubric);
  }

  protected writeContestOutput(): string {
    return writeLines([...this.codes]);
  }

  private playerAt(index: number): Assessment {
    return new Assessment(index + 1, this.draft.players[index], this);
  }

  private inCategory({ category }: PlayerFilter): Keep {
    if (category == null) return undefined;
    const code = CATEGORIES.indexOf(category);
    return (index) => this.codes[index] === code;
  }

  /** Each player's category. */
  private get codes(): Uint8Array {
    return (this.#codes ??= new Uint8Array(this.playerCount).map(
      (_, index) => this.playerAt(index).categoryCode,
    ));
  }

  private get listing(): Listing<DraftPlayerOrder> {
    const { players } = this.draft;
    return (this.#listing ??= new Listing(
      this.playerCount,
      { nameAt: (index) => players[index].name ?? null },
      DraftPlayerOrder,
      (index, order) => {
        const measure = MEASURES.get(order);
        return measure ? players[index][measure] : this.codes[index];
      },
    ));
  }
}
