import { type Limit, LimitError } from '../../input/limits';

export interface Allowance {
  readonly work: Limit;
  readonly answer: Limit;
}

export interface PricedContext {
  readonly budget?: Budget;
}

/**
 * What one operation may still spend. A unit of work is about one value read or written.
 * Once overdrawn it stays so, which stops every later root field before it starts.
 */
export class Budget {
  constructor(
    private readonly allowance: Allowance,
    private work = 0,
    private answerBytes = 0,
  ) {}

  spend(work: number, answerBytes = 0): void {
    this.work += work;
    this.answerBytes += answerBytes;
    const { allowance } = this;
    if (this.answerBytes > allowance.answer.max)
      throw new LimitError(allowance.answer, Math.ceil(this.answerBytes), false);
    if (this.work > allowance.work.max) throw new LimitError(allowance.work, Math.ceil(this.work), false);
  }

  copy(): Budget {
    return new Budget(this.allowance, this.work, this.answerBytes);
  }
}
