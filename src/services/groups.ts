import { InputNoticeCode } from '../diagnostics/notices';
import type { Reading } from '../diagnostics/reading';
import type { Column } from '../table/column';
import type { Ledger, Share } from '../table/ledger';
import type { Part, ResultColumns } from '../result/columns';
import { Answer, type ContestAnswer, type Provenance } from './answer';
import { type Page, pageOf } from './paging';

/** The units of work in judging a group, however few its rows. The rows were charged with the text. */
export const GROUP_WORK = 200;
/** The memory that a group's answer may come to hold, besides its rows. */
const GROUP_BYTES = 15_000;

/** What a service gets in order to judge one group of a table that it has read. */
export interface GroupRows {
  readonly ledger: Ledger;
  /** Where its kept rows stand among the table's. */
  readonly indexes: readonly number[];
  /** Takes the notices about this group. */
  readonly reading: Reading;
  readonly provenance: Provenance;
}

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
  private readonly shares: Share[] = [];
  private readonly groups: Group<Verdict>[] = [];

  constructor(
    private readonly ledger: Ledger,
    provenance: Provenance,
    private readonly judge: (group: GroupRows) => Verdict,
    /** The units of work in a row of `csv`, beyond its cells. */
    private readonly rowWork: () => number = () => 0,
  ) {
    super(provenance, ledger.kept.length, { ledger });
    const { groupBy, firsts } = ledger.binding.table;
    this.groupBy = groupBy;
    ledger.split().forEach((share, at) => {
      // A total or a remark has values too, and is no contest.
      if (share.indexes.length === 0 && !share.leftOut.some((row) => ledger.skipped.has(row))) return;
      const values = groupBy.map((column) => column.cell(firsts[at]));
      const number = this.shares.push(share);
      this.groups.push(new Group(values, () => this.judgeShare(share, number)));
    });
    this.groupCount = this.groups.length;
    this.noticeWork = ledger.binding.sheet.verdictColumns.length > 0 ? this.groupCount * GROUP_WORK : 0;
  }

  override get csvWork(): number {
    return super.csvWork + this.groupCount * GROUP_WORK + this.ledger.kept.length * this.rowWork();
  }

  override mostBytes(characters: number): number {
    return super.mostBytes(characters) + this.groupCount * GROUP_BYTES;
  }

  groupPage(page: Page = {}): Group<Verdict>[] {
    return pageOf(this.groups, page);
  }

  /** Each row gets the verdict of its own group. */
  resultColumns(): ResultColumns {
    const owners = new Array<readonly [group: ResultColumns, index: number]>(this.ledger.kept.length);
    this.shares.forEach(({ indexes }, at) => {
      const group = this.groups[at].answer.resultColumns();
      indexes.forEach((index, own) => (owners[index] = [group, own]));
    });
    // A group of no rows has the same headers, and is there even where the table has none.
    const columns = this.judgeShare({ kept: [], indexes: [], leftOut: [] }, 0).resultColumns();
    const partOf = (name: 'verdicts' | 'details'): Part => ({
      headers: columns[name]?.headers ?? [],
      cellsOf: (index) => owners[index][0][name]?.cellsOf(owners[index][1]) ?? [],
    });
    return { ...columns, verdicts: partOf('verdicts'), details: partOf('details') };
  }

  private judgeShare(share: Share, number: number): Verdict {
    const ledger = this.ledger.of(share);
    const reading = ledger.binding.reading.afresh();
    ledger.noticeSkipped(reading);
    const text = 'Every row of the group was left out.';
    if (ledger.kept.length === 0)
      reading.warn(() => ({ code: InputNoticeCode.NO_ROWS, line: ledger.rows.at(0)?.line, text }));
    const provenance = { makeId: () => `${this.id}:g${number}`, notices: reading.notices };
    return this.judge({ ledger, indexes: share.indexes, reading, provenance });
  }
}
