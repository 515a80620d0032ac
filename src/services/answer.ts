import { csvSize } from '../formats/table/csv';
import { type InputColumn, listColumns, type Origin } from '../formats/table/origin';
import type { InputNoticeCode, InputNoticeSeverity, Notice, Notices } from '../input/notices';
import { type Page, pageOf } from './paging';

export interface NoticePage extends Page {
  readonly code?: InputNoticeCode | null;
  readonly severity?: InputNoticeSeverity | null;
}

/** What the three results have in common. */
export abstract class Answer {
  #noticesByKind?: Map<string, readonly Notice[]>;
  #contestOutput?: string;
  #csv?: string;
  #columns?: readonly InputColumn[];

  /**
   * @param entryCount The number of players, rounds or participants.
   * @param origin Absent where the input was not a table.
   */
  constructor(
    private readonly allNotices: Notices,
    private readonly entryCount: number,
    private readonly origin?: Origin,
  ) {}

  get contestOutput(): string {
    return (this.#contestOutput ??= this.writeContestOutput());
  }

  get csv(): string {
    return (this.#csv ??= this.writeCsv());
  }

  /** About how many cells `csv` has. Short rows are padded, so that can be far more than the input has. */
  get csvCellCount(): number {
    return csvSize(this.entryCount, this.origin?.ledger.table);
  }

  get skippedCount(): number {
    return this.origin?.ledger.skipped.size ?? 0;
  }

  get columns(): readonly InputColumn[] {
    return (this.#columns ??= this.origin?.columns?.flatMap(listColumns) ?? []);
  }

  noticePage({ code, severity, ...page }: NoticePage): Notice[] {
    const kind = `${code} ${severity}`;
    this.#noticesByKind ??= new Map();
    const notices =
      this.#noticesByKind.get(kind) ??
      this.allNotices.all.filter(
        (notice) =>
          notice.code === (code ?? notice.code) && notice.severity === (severity ?? notice.severity),
      );
    this.#noticesByKind.set(kind, notices);
    return pageOf(notices, page);
  }

  protected abstract writeContestOutput(): string;

  protected abstract writeCsv(): string;
}
