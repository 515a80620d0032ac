import { placesByRank, placesByScore } from '../../core/olympiad/places';
import { Spellings } from '../../core/olympiad/spellings';
import type { Column } from '../../sheet/column';
import type { Ledger } from '../../sheet/ledger';
import { nameAt } from '../../sheet/names';
import { type Clues, cluesOf } from './clues';
import type { Entries } from './entries';
import { type OlympiadBinding, type Order, valueAt } from './order';
import { type Ranked, rankedRows } from './ranks';

interface OwnRanking {
  readonly column: Column;
  readonly ranked: readonly Ranked[];
}

/** The columns of an olympiad's table. */
export interface OlympiadColumns {
  readonly binding: OlympiadBinding;
  readonly province: Column;
  readonly order: Order;
  readonly names: readonly Column[];
}

/** What was read from an olympiad's table, or from one of its groups. */
export class Results implements OlympiadColumns {
  readonly binding: OlympiadBinding;
  readonly province: Column;
  readonly order: Order;
  readonly names: readonly Column[];
  #clues?: Clues;
  #rankings?: readonly OwnRanking[];

  /** @param values The score or the rank of each row that was kept. */
  constructor(
    private readonly columns: OlympiadColumns,
    readonly ledger: Ledger,
    private readonly provinces: Spellings,
    readonly values: readonly number[],
  ) {
    ({ binding: this.binding, province: this.province, order: this.order, names: this.names } = columns);
  }

  /** The results of one group. No cell is read again. */
  of(part: Ledger): Results {
    const indexes = part.kept.map((row) => this.ledger.indexOf(row));
    const provinces = new Spellings(indexes.map((index) => this.provinces.at(index)));
    const values = indexes.map((index) => this.values[index]);
    return new Results(this, part, provinces, values);
  }

  /** The participants, placed among themselves. */
  toEntries(): Entries {
    const { ledger, order, names, provinces, values } = this;
    return {
      provinces,
      places: order.role === 'score' ? placesByScore(values) : placesByRank(values),
      scores: order.role === 'score' ? values : undefined,
      nameAt: (index) => nameAt(ledger.kept[index], names),
      lineAt: (index) => ledger.kept[index].line,
      origin: { ledger },
    };
  }

  /** A group has those of its table. */
  get clues(): Clues {
    return this.columns instanceof Results ? this.columns.clues : (this.#clues ??= cluesOf(this.binding));
  }

  /** The table's own columns of ranks, the best named first. One that holds no rank at all is about something else. */
  get rankings(): readonly OwnRanking[] {
    const { ledger, order } = this;
    if (order.role === 'rows') return [];
    if (order.role === 'rank')
      return (this.#rankings ??= [{ column: order.column, ranked: rankedRows(ledger.kept, order.column) }]);
    return (this.#rankings ??= this.clues.ranks
      .map((column) => ({ column, ranked: rankedRows(ledger.kept, column, (row) => valueAt(order, row)) }))
      .filter(({ ranked }) => ranked.length > 0));
  }
}
