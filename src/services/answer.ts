import { csvSize } from '../formats/table/csv';
import { findColumns } from '../formats/table/find-column';
import { type InputColumn, listColumns, type Origin } from '../formats/table/origin';
import type { InputNoticeCode, InputNoticeSeverity, Notice, Notices } from '../input/notices';
import { digestOf, type Identity } from './identity';
import { type Page, pageOf } from './paging';

export interface NoticePage extends Page {
  readonly code?: InputNoticeCode | null;
  readonly severity?: InputNoticeSeverity | null;
}

/** What an answer was asked, and what was decided in reading that. */
export interface Provenance {
  readonly identity: Identity;
  readonly notices: Notices;
}

/** What the three results have in common. */
export abstract class Answer {
  #noticesByKind?: Map<string, readonly Notice[]>;
  #id?: string;
  #columnsByReference?: Map<string, number | undefined>;
  #contestOutput?: string;
  #csv?: string;
  #columns?: readonly InputColumn[];

  /**
   * @param entryCount The number of players, rounds or participants.
   * @param origin Absent where the input was not a table.
   */
  constructor(
    private readonly provenance: Provenance,
    private readonly entryCount: number,
    private readonly origin?: Origin,
  ) {}

  get id(): string {
    return (this.#id ??= digestOf(this.provenance.identity));
  }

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

  /** A cell of the row that an entry was read from. Null where there is no such column. */
  cellOf(index: number, reference: string): string | null {
    if (!this.origin) return null;
    const { table, kept } = this.origin.ledger;
    const known = (this.#columnsByReference ??= new Map<string, number | undefined>());
    if (!known.has(reference)) known.set(reference, findColumns(table, reference).at(0));
    const column = known.get(reference);
    return column === undefined ? null : kept[index].cell(column);
  }

  noticePage({ code, severity, ...page }: NoticePage): Notice[] {
    const kind = `${code} ${severity}`;
    this.#noticesByKind ??= new Map();
    const notices =
      this.#noticesByKind.get(kind) ??
      this.provenance.notices.all.filter(
        (notice) =>
          notice.code === (code ?? notice.code) && notice.severity === (severity ?? notice.severity),
      );
    this.#noticesByKind.set(kind, notices);
    return pageOf(notices, page);
  }

  protected abstract writeContestOutput(): string;

  protected abstract writeCsv(): string;
}
