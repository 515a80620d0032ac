import { quote } from '../diagnostics/phrases';
import { compareNames, type Names, NameSearch, sortKeyOf } from './name-search';
import { buildPage, type Page } from './paging';

export interface Search {
  readonly search?: string | null;
}

export interface ListQuery<Order extends string> extends Search, Page {
  readonly orderBy?: Order;
  readonly descending?: boolean;
}

/** A further test that an item must pass, by its index. */
export type Keep = ((index: number) => boolean) | undefined;

/** The units of work for each item, in sorting a list. */
export const SORTING = { byName: 8, byNumber: 2 };

/** A numbered list that can be searched, sorted and paged. Only what a query needs is worked out, and sorts are kept. */
export class Listing<Order extends string> {
  private readonly search: NameSearch;
  private readonly sorted = new Map<string, Int32Array>();

  /**
   * @param orders The enum of its orders.
   * @param valueAt What an item is sorted by, for orders other than NUMBER and NAME.
   */
  constructor(
    private readonly length: number,
    private readonly names: Names,
    private readonly orders: Readonly<Record<string, Order>> = {},
    private readonly valueAt: (index: number, order: Order) => number | null = () => null,
  ) {
    this.search = new NameSearch(length, names);
  }

  count({ search }: Search, keep?: Keep): number {
    return this.select({ search }, keep)?.length ?? this.length;
  }

  page<Item>(query: ListQuery<Order>, keep: Keep, itemAt: (index: number) => Item): Item[] {
    const indexes = this.select(query, keep);
    if (!indexes) return buildPage(this.length, query, itemAt);
    return buildPage(indexes.length, query, (position) => itemAt(indexes[position]));
  }

  /** The units of work in a query, besides building its items. */
  work({ search, orderBy, descending }: ListQuery<Order>, keep?: Keep): number {
    const isSorted = (orderBy ?? 'NUMBER') !== 'NUMBER' || descending;
    const sorting = isSorted ? SORTING[orderBy === 'NAME' ? 'byName' : 'byNumber'] : 0;
    return this.length * (sorting + (keep ? 1 / 16 : 0)) + (search ? this.search.work : 0);
  }

  /** Undefined for the whole list in its own order. */
  private select(
    { search, orderBy, descending = false }: ListQuery<Order>,
    keep: Keep,
  ): Int32Array | undefined {
    const matches = this.search.matcher(search);
    if (orderBy != null && this.orders[orderBy] !== orderBy)
      throw new RangeError(`This list has no order ${quote(orderBy)}.`);
    const order = orderBy ?? ('NUMBER' as Order);
    if (!matches && !keep)
      return order === 'NUMBER' && !descending ? undefined : this.inOrder(order, descending);
    return this.inOrder(order, descending).filter(
      (index) => (matches?.(index) ?? true) && (keep?.(index) ?? true),
    );
  }

  private inOrder(order: Order, descending: boolean): Int32Array {
    const key = `${order} ${descending}`;
    let indexes = this.sorted.get(key);
    if (!indexes) {
      indexes = new Int32Array(this.length).map((_, index) => index);
      if (order === 'NAME')
        sortBy(indexes, (index) => sortKeyOf(this.names.nameAt(index)), compareNames, descending);
      else if (order !== 'NUMBER')
        sortBy(
          indexes,
          (index) => this.valueAt(index, order),
          (a, b) => a - b,
          descending,
        );
      else if (descending) indexes.reverse();
      this.sorted.set(key, indexes);
    }
    return indexes;
  }
}

/** Equals stay in their order, and nulls come last in both directions. */
function sortBy<Value>(
  indexes: Int32Array,
  valueAt: (index: number) => Value | null,
  compare: (first: Value, second: Value) => number,
  descending: boolean,
): void {
  const values = Array.from(indexes, (index) => valueAt(index));
  indexes.sort((a, b) => {
    const [first, second] = [values[a], values[b]];
    if (first === null || second === null) return Number(first === null) - Number(second === null) || a - b;
    return (descending ? compare(second, first) : compare(first, second)) || a - b;
  });
}
