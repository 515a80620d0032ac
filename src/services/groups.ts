import { InputNoticeCode } from '../input/notices';
import type { Reading } from '../input/reading';
import type { Column } from '../sheet/column';
import type { Cell, ResultColumns } from '../sheet/csv';
import type { Ledger } from '../sheet/ledger';
import { Answer, type ContestAnswer, type Provenance } from './answer';
import { type Page, pageOf } from './paging';

/** The units of work in judging a group, however few its rows. The rows were charged with the text. */
export const GROUP_WORK = 200;

/** Judges some rows of a table that has been read. Notices about them go to `reading`. */
export type Judge<Verdict> = (part: Ledger, reading: Reading, provenance: Provenance) => Verdict;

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
  private readonly parts: readonly Ledger[];
  private readonly groups: readonly Group<Verdict>[];

  constructor(
    private readonly ledger: Ledger,
    provenance: Provenance,
    private readonly judge: Judge<Verdict>,
  ) {
    super(provenance, ledger.kept.length, { ledger });
    const { groups, groupBy } = ledger.binding.table;
    this.groupBy = groupBy;
    // A total or a remark has values too, and is no contest.
    this.parts = groups
      .map((rows) => ledger.part(rows))
      .filter(({ kept, skipped }) => kept.length + skipped.size > 0);
    this.groups = this.parts.map((part, index) => {
      const values = groupBy.map((column) => column.cell(part.rows[0]));
      return new Group(values, () => this.judgePart(part, index + 1));
    });
    this.groupCount = this.groups.length;
  }

  override get csvWork(): number {
    return super.csvWork + this.groupCount * GROUP_WORK;
  }

  groupPage(page: Page): Group<Verdict>[] {
    return pageOf(this.groups, page);
  }

  /** Each row gets the verdict of its own group. */
  resultColumns(): ResultColumns {
    const { ledger } = this;
    const cells = new Array<readonly Cell[]>(ledger.kept.length);
    this.parts.forEach(({ kept }, at) => {
      const { verdicts } = this.groups[at].answer.resultColumns();
      kept.forEach((row, index) => (cells[ledger.indexOf(row)] = verdicts.cellsOf(index)));
    });
    // A group of no rows has the same headers, and is there even where the table has none.
    const columns = this.judgePart(ledger.part([]), 0).resultColumns();
    return { ...columns, verdicts: { ...columns.verdicts, cellsOf: (index) => cells[index] } };
  }

  private judgePart(part: Ledger, number: number): Verdict {
    const reading = part.binding.reading.afresh();
    part.noticeSkipped(reading);
    const text = 'Every row of the group was left out.';
    if (part.kept.length === 0)
      reading.warn(() => ({ code: InputNoticeCode.NO_ROWS, line: part.rows.at(0)?.line, text }));
    return this.judge(part, reading, { makeId: () => `${this.id}:g${number}`, notices: reading.notices });
  }
}
