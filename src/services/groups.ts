import type { Part, ResultColumns } from '../result/columns';
import type { Problem } from '../result/recorded';
import type { Column } from '../table/column';
import type { Ledger } from '../table/ledger';
import { Answer, type ContestAnswer } from './answer';
import { SORTING } from './listing';
import { compareNames, sortKeyOf } from './name-search';
import { type Page, pageLength, pageOf } from './paging';

/** The units of work in judging a group, however few its rows. The rows were charged with the text. */
export const GROUP_WORK = 200;
/** The memory that a group's answer may come to hold, besides its rows. */
const GROUP_BYTES = 15_000;

/** The rows that share their values in the `groupBy` columns. They are judged when the answer is first read. */
export class Group<Verdict> {
  #answer?: Verdict;

  constructor(
    readonly values: readonly string[],
    private readonly judge: () => Verdict,
  ) {}

  get answer(): Verdict {
    return (this.#answer ??= this.judge());
  }
}

/** A table that was read once, with a contest for each of its groups. */
export class Groups<Verdict extends ContestAnswer = ContestAnswer> extends Answer {
  readonly groupBy: readonly Column[];
  readonly groupCount: number;
  /** A result file's notices need every group judged. */
  override readonly noticeWork: number;
  private readonly groups: Group<Verdict>[];
  #sorted?: readonly Group<Verdict>[];

  /** @param judge Gives the answer for one group's ledger. */
  constructor(
    problem: Problem,
    protected override readonly ledger: Ledger,
    private readonly judge: (group: Ledger) => Verdict,
    /** The units of work in a row of `csv`, beyond its cells. */
    private readonly rowWork: () => number = () => 0,
  ) {
    super(problem, ledger.reading, ledger.kept.length, ledger);
    this.groupBy = ledger.view.groupBy;
    this.groups = ledger
      .contests()
      .map((group) => new Group(group.reading.group?.values ?? [], () => judge(group)));
    this.groupCount = this.groups.length;
    this.noticeWork = ledger.view.table.isResult ? this.groupCount * GROUP_WORK : 0;
  }

  override csvWork(page: Page): number {
    const rowsWork = pageLength(this.ledger.rows.length, page) * this.rowWork();
    return super.csvWork(page) + this.groupCount * GROUP_WORK + rowsWork;
  }

  override mostBytes(characters: number): number {
    return super.mostBytes(characters) + this.groupCount * GROUP_BYTES;
  }

  get sortingWork(): number {
    return this.groupCount * SORTING.byName;
  }

  groupPage({ sorted, ...page }: Page & { readonly sorted?: boolean } = {}): Group<Verdict>[] {
    return pageOf(sorted ? (this.#sorted ??= byValues(this.groups)) : this.groups, page);
  }

  /** Each row gets the verdict of its own group. */
  resultColumns(): ResultColumns {
    const owners = new Array<readonly [group: ResultColumns, index: number]>(this.ledger.kept.length);
    this.ledger.contests().forEach(({ indexes = [] }, at) => {
      const group = this.groups[at].answer.resultColumns();
      indexes.forEach((index, own) => (owners[index] = [group, own]));
    });
    // A group of no rows has the same headers, and is there even where the table has none.
    const columns = this.judge(this.ledger.part(this.ledger.reading.afresh(), [])).resultColumns();
    const partOf = (name: 'verdicts' | 'details'): Part => ({
      headers: columns[name]?.headers ?? [],
      cellsOf: (index) => owners[index][0][name]?.cellsOf(owners[index][1]) ?? [],
    });
    return { ...columns, verdicts: partOf('verdicts'), details: partOf('details') };
  }
}

function byValues<Verdict>(groups: readonly Group<Verdict>[]): Group<Verdict>[] {
  return groups
    .map((group) => ({ group, key: sortKeyOf(group.values.join(' ')) ?? '' }))
    .sort((a, b) => compareNames(a.key, b.key))
    .map(({ group }) => group);
}
