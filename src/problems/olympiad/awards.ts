import { inPlaceOrder } from '../../core/olympiad/places';
import { numbering, partition } from '../../diagnostics/collections';
import type { Column } from '../../table/column';
import { anyWordOf } from '../../table/headers';
import { foldCell, isMissing } from '../../table/numbers';
import type { Row } from '../../table/rows';

const AWARD = anyWordOf('medal* award* diploma* prize* distinction медал* диплом* наград* нагород* приз');
const NOT_AN_AWARD = anyWordOf('no nr number id date year link url номер дата год');
/** These headers also stand over who came and who was a guest, so the cells must show an award. */
const STATUS = anyWordOf('status result outcome статус результат итог');
const AWARD_CELL = /gold|silver|bronze|winner|medal|prize|diploma|побед|перемож|приз|золот|диплом/i;
/** It is given for one good solution, whatever the score. */
const MENTION = /mention|^h\.?m\.?$|грамот|похвал/i;
const MOST_COLUMNS = 4;
const MOST_AWARDS = 12;
/** A few odd awards, such as a guest's, misplace fewer rows than this. */
const MANY_MISPLACED = 12;

export function awardColumns(columns: readonly Column[], rows: readonly Row[]): Column[] {
  return columns
    .filter(({ heading: { own } }) => (own.has(AWARD) || own.has(STATUS)) && !own.has(NOT_AN_AWARD))
    .slice(0, MOST_COLUMNS)
    .filter(
      (column) => column.heading.own.has(AWARD) || rows.some(column.reader((cell) => AWARD_CELL.test(cell))),
    );
}

/** A contest's own awards, held against its places. */
export class Awards {
  /** The participants, best first. */
  private readonly inOrder: Int32Array;
  /** How many would get another award, if the same awards were handed out by place. A tie may be split. */
  readonly misplaced: number;

  /** @param awardOf A number for each row's award, and 0 for none. */
  private constructor(
    private readonly rows: readonly Row[],
    private readonly awardOf: Int32Array,
    private readonly places: Int32Array,
  ) {
    this.inOrder = inPlaceOrder(places);
    this.misplaced = this.countMisplaced(this.inOrder);
  }

  /** Undefined where the columns show nothing: all have the same award, or each has one of their own. */
  static of(columns: readonly Column[], rows: readonly Row[], places: Int32Array): Awards | undefined {
    const numberOf = numbering();
    numberOf('');
    const read = columns
      .map((column) =>
        column.reader((cell) => numberOf(isMissing(cell) || MENTION.test(cell) ? '' : foldCell(cell))),
      )
      .reduce(
        (before, own) => (row) => (own(row) === 0 ? before(row) : numberOf(`${before(row)}\n${own(row)}`)),
      );
    const awardOf = new Int32Array(rows.length);
    const kinds = new Set<number>();
    for (let at = 0; at < rows.length && kinds.size <= MOST_AWARDS; at++)
      if ((awardOf[at] = read(rows[at])) !== awardOf[at - 1]) kinds.add(awardOf[at]);
    return kinds.size > 1 && kinds.size < rows.length && kinds.size <= MOST_AWARDS
      ? new Awards(rows, awardOf, places)
      : undefined;
  }

  /** Whether they follow the places, and everyone who has one is ahead of all who have none. */
  get confirmOrder(): boolean {
    const { inOrder, awardOf, places } = this;
    const end = inOrder.findLastIndex((index) => awardOf[index] !== 0) + 1;
    const isClear = places[inOrder[end - 1]] < places[inOrder[end]];
    return this.misplaced === 0 && isClear && inOrder.subarray(0, end).every((index) => awardOf[index] !== 0);
  }

  /**
   * Whether they follow the places within some groups, or at least far better than they do in the whole contest.
   * @param mostGroups Many small groups may do so by chance.
   */
  followWithin(groupOf: (row: Row) => unknown, mostGroups: number): boolean {
    const groups = partition(this.inOrder, (index) => groupOf(this.rows[index]));
    // A group with one award shows nothing, so most must have several.
    const telling = groups.filter((group) =>
      group.some((index) => this.awardOf[index] !== this.awardOf[group[0]]),
    );
    if (groups.length > mostGroups || telling.length < 2 || 2 * telling.length <= groups.length) return false;
    const misplaced = telling.reduce((sum, group) => sum + this.countMisplaced(Int32Array.from(group)), 0);
    return misplaced === 0 || (this.misplaced >= MANY_MISPLACED && 4 * misplaced <= this.misplaced);
  }

  private countMisplaced(inOrder: Int32Array): number {
    const { awardOf, places } = this;
    const holders: number[][] = [];
    for (let at = 0; at < inOrder.length; at++) (holders[awardOf[inOrder[at]]] ??= []).push(inOrder[at]);
    const middleOf = (alike: readonly number[]): number =>
      awardOf[alike[0]] === 0
        ? Infinity
        : places[alike[(alike.length - 1) >> 1]] + places[alike[alike.length >> 1]];
    let [at, count] = [0, 0];
    for (const alike of holders
      .filter(Boolean)
      .sort((a, b) => middleOf(a) - middleOf(b) || places[a[0]] - places[b[0]])) {
      for (const due of alike) {
        const index = inOrder[at++];
        if (awardOf[due] !== awardOf[index] && places[due] !== places[index]) count++;
      }
    }
    return count;
  }
}
