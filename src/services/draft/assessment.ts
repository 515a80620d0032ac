import { bandsOf } from '../../core/draft/bands';
import { type Promotion, promotionsOf, type Rating, ratingsOf } from '../../core/draft/explanations';
import type { Rubric } from '../../core/draft/rubric';
import { type DraftCategory, type DraftRule, judge, type Verdict } from '../../core/draft/rules';
import type { Prospect } from '../../formats/draft/prospect';

/** One player's grade, worked out when it is asked for. */
export class Assessment {
  #verdict?: Verdict;

  constructor(
    readonly number: number,
    private readonly player: Prospect,
    private readonly rubric: Rubric,
  ) {}

  get line(): number | null {
    return this.player.line ?? null;
  }

  get name(): string | null {
    return this.player.name ?? null;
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

  listRatings(): Rating[] {
    return ratingsOf(this.player, this.rubric);
  }

  listPromotions(): Promotion[] {
    return promotionsOf(this.player, this.rubric);
  }

  private get verdict(): Verdict {
    return (this.#verdict ??= judge(bandsOf(this.player, this.rubric)));
  }
}
