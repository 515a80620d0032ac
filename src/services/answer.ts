import type { InputNoticeCode, InputNoticeSeverity, Notice, Notices } from '../diagnostics/notices';
import { memoized } from '../table/collections';
import { columnsOf, type InputColumn, type Origin } from '../table/origin';
import type { ResultColumns } from '../result/columns';
import { resultDiffers } from '../result/compare';
import { csvSize, writePlain, writeTable } from '../result/write';
import { type Page, pageOf } from './paging';

export interface NoticePage extends Page {
  readonly code?: InputNoticeCode | null;
  readonly severity?: InputNoticeSeverity | null;
}

/** What an answer was asked, and what was decided in reading that. */
export interface Provenance {
  readonly makeId: () => string;
  readonly notices: Notices;
}

/** The memory that an answer may come to hold for each of these, with everything asked of it. */
const BYTES = { answer: 10_000, character: 20, row: 500, skipped: 600, column: 2000 };

/** What every answer has, whether it is about one contest or about a table's groups. */
export abstract class Answer {
  #noticesByKind?: Map<string, readonly Notice[]>;
  #id?: string;
  readonly #csv = forThisTurn(() => [...this.csvLines()].join(''));
  /** The units of work in `notices`, beyond those charged with the text. */
  readonly noticeWork: number = 0;

  /**
   * @param entryCount The number of players, rounds or participants.
   * @param origin Absent where the input was not a table.
   */
  constructor(
    private readonly provenance: Provenance,
    private readonly entryCount: number,
    protected readonly origin?: Origin,
  ) {
    // A group's rows are compared with those of the whole table, whose notices are the reading's own.
    const ledger = origin?.ledger;
    if (
      ledger?.binding.reading.notices === provenance.notices &&
      ledger.binding.sheet.verdictColumns.length > 0
    )
      ledger.binding.reading.warn(() => resultDiffers(ledger, this.resultColumns()));
  }

  get id(): string {
    return (this.#id ??= this.provenance.makeId());
  }

  get csv(): string {
    return this.#csv();
  }

  csvLines(): Iterable<string> {
    const { origin, entryCount } = this;
    return origin ? writeTable(origin, this.resultColumns()) : writePlain(entryCount, this.resultColumns());
  }

  /** The units of work in `csv`: one a cell. Short rows are padded, so that can be far more than the input has. */
  get csvWork(): number {
    return csvSize(this.entryCount, this.origin?.ledger);
  }

  get skippedCount(): number {
    return this.origin?.ledger.skipped.size ?? 0;
  }

  get columns(): readonly InputColumn[] {
    return this.origin ? columnsOf(this.origin) : [];
  }

  noticePage({ code, severity, ...page }: NoticePage = {}): Notice[] {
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

  /** An estimate of the most memory that it will hold, if it was read from this many characters. */
  mostBytes(characters: number): number {
    const sheets = [this.origin?.ledger.binding.sheet, this.origin?.joined?.sheet].flatMap(
      (sheet) => sheet ?? [],
    );
    return sheets.reduce(
      (bytes, { rows, columns }) => bytes + rows.length * BYTES.row + columns.length * BYTES.column,
      BYTES.answer +
        characters * BYTES.character +
        this.skippedCount * BYTES.skipped +
        (this.origin ? 0 : this.entryCount * BYTES.row),
    );
  }

  abstract resultColumns(): ResultColumns;
}

/** The answer for one draft, tournament or olympiad. */
export abstract class ContestAnswer extends Answer {
  #contestOutput?: string;
  readonly #columnOf = forThisTurn(() =>
    memoized((reference: string) => this.origin?.ledger.binding.sheet.find(reference).at(0)),
  );

  get contestOutput(): string {
    return (this.#contestOutput ??= this.writeContestOutput());
  }

  /** A cell of the row that an entry was read from. Null where there is no such column. */
  cellOf(index: number, reference: string): string | null {
    if (!this.origin) return null;
    return this.#columnOf()(reference)?.cell(this.origin.ledger.kept[index]) ?? null;
  }

  protected abstract writeContestOutput(): string;
}

/** Keeps a value until the event loop turns. An answer may outlive its request, and must not grow with each one. */
function forThisTurn<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    if (value === undefined) setImmediate(() => (value = undefined));
    return (value ??= make());
  };
}
