import type { Ledger } from '../table/ledger';
import { Fit } from '../table/role';
import { type OlympiadColumns, type Order, valueAt } from './order';
import { type Ranked, rankedRows } from './ranks';
import { RANK_ROLE } from './roles';

const MOST_RANKINGS = 4;

/** What was read from an olympiad's table, for the checks that warn of a wrong answer. */
export class Findings {
  #rankings?: readonly { readonly column: number; readonly ranked: readonly Ranked[] }[];

  /** @param values The score or the rank of each row that was kept. */
  constructor(
    readonly columns: OlympiadColumns,
    readonly ledger: Ledger,
    readonly province: number,
    readonly names: readonly number[],
    readonly order: Order,
    readonly values: readonly number[],
  ) {}

  /** The table's own columns of ranks, the best named first. One that holds no rank at all is about something else. */
  get rankings(): readonly { readonly column: number; readonly ranked: readonly Ranked[] }[] {
    const { columns, ledger, order } = this;
    if (this.#rankings) return this.#rankings;
    if (order.role === 'rank')
      return (this.#rankings = [{ column: order.column, ranked: rankedRows(ledger.kept, order.column) }]);
    if (order.role !== 'score') return [];
    return (this.#rankings = [
      ...new Set([...columns.candidates(RANK_ROLE), ...columns.fitting(RANK_ROLE, Fit.FALLBACK_LOOSE)]),
    ]
      .slice(0, MOST_RANKINGS)
      .map((column) => ({ column, ranked: rankedRows(ledger.kept, column, (row) => valueAt(order, row)) }))
      .filter(({ ranked }) => ranked.length > 0));
  }
}
