import { bandsOf } from '../../core/draft/bands';
import { type Promotion, promotionsOf, type Rating, ratingsOf } from '../../core/draft/explanations';
import type { Measurements } from '../../core/draft/rubric';
import { type DraftCategory, type DraftRule, judge, type Verdict } from '../../core/draft/rules';
import type { Prospect } from '../../problems/draft/prospect';
import type { Board } from './board';

/** One player's grade, worked out when it is asked for. */
export class Assessment {
  #verdict?: Verdict;

  constructor(
    readonly number: number,
    private readonly player: Prospect,
    private readonly board: Board,
  ) {}

  get id(): string {
    return `${this.board.id}:${this.number}`;
  }

  get line(): number | null {
    return this.player.line ?? null;
  }

  get name(): string | null {
    return this.player.name ?? null;
  }

  get measurements(): Measurements {
    return this.player;
  }

  get category(): DraftCategory {
    return this.verdict.category;
  }

  get categoryCode(): number {
    return this.verdict.categoryCode;
  }

  get rule(): DraftRule {
    return this.verdict.rule;
  }

  cell(column: string): string | null {
    return this.board.cellOf(this.number - 1, column);
  }

  listRatings(): Rating[] {
    return ratingsOf(this.player, this.board.rubric);
  }

  listPromotions(): Promotion[] {
    return promotionsOf(this.player, this.board.rubric);
  }

  private get verdict(): Verdict {
    return (this.#verdict ??= judge(bandsOf(this.player, this.board.rubric)));
  }
}
