import type { Rubric } from '../../core/draft/rubric';
import { CATEGORIES, type DraftCategory } from '../../core/draft/rules';
import { writeLines } from '../../formats/contest-output';
import { writeDraftCsv } from '../../formats/draft/csv';
import type { Draft } from '../../formats/draft/table';
import type { Notices } from '../../input/notices';
import { Answer } from '../answer';
import { buildPage, type Page, pageOf } from '../paging';
import { Assessment } from './assessment';

export interface PlayerPage extends Page {
  readonly category?: DraftCategory | null;
}

export interface CategoryCount {
  readonly category: DraftCategory;
  readonly count: number;
}

/** The graded players of one draft. */
export class Board extends Answer {
  readonly playerCount: number;
  #byCategory?: readonly (readonly Assessment[])[];

  constructor(
    private readonly draft: Draft,
    readonly rubric: Rubric,
    notices: Notices,
  ) {
    super(notices, draft.players.length, draft.origin);
    this.playerCount = draft.players.length;
  }

  get counts(): CategoryCount[] {
    return CATEGORIES.map((category) => ({ category, count: this.playersIn(category).length }));
  }

  playerPage(page: PlayerPage): Assessment[] {
    if (page.category != null) return pageOf(this.playersIn(page.category), page);
    return buildPage(
      this.playerCount,
      page,
      (index) => new Assessment(index + 1, this.draft.players[index], this.rubric),
    );
  }

  protected writeContestOutput(): string {
    return writeLines(this.playerPage({}).map(({ categoryCode }) => categoryCode));
  }

  protected writeCsv(): string {
    return writeDraftCsv(this.draft, this.rubric);
  }

  private playersIn(wanted: DraftCategory): readonly Assessment[] {
    if (!this.#byCategory) {
      const players = this.playerPage({});
      this.#byCategory = CATEGORIES.map((category) =>
        players.filter((player) => player.category === category),
      );
    }
    return this.#byCategory[CATEGORIES.indexOf(wanted)];
  }
}
