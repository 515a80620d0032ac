import type { IssueCode, Path, Position } from '../../input/issues';
import { InputNoticeCode } from '../../input/notices';
import { listed, quote, shorten } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import type { Requirement } from '../../input/requirements';
import type { RowFilter, Sentence } from '../../input/wording';
import type { Heading } from './headers';
import type { Row } from './rows';

const MOST_CANDIDATES = 30;
/** A number or a length, which is far more likely a value than a header. */
export const LIKE_DATA = /^[+-]?\d\P{L}*$/u;

/** A text taken apart into its header and its rows. */
export interface Grid {
  readonly delimiter: string;
  /** The line of the header, or of the first row where there is none. */
  readonly topLine: number;
  readonly width: number;
  /** The rows above the header. */
  readonly titles: readonly Row[];
  /** As they were written: none, one or two. */
  readonly headerRows: readonly Row[];
  readonly headings: readonly Heading[];
  /** The lines where the header comes again. */
  readonly repeats: readonly number[];
  readonly rows: readonly Row[];
}

/** The rows to read, and the ways to speak of their cells. Columns count from 0. */
export class Table {
  readonly topLine: number;
  readonly delimiter: string;
  readonly headings: readonly Heading[];
  /** Empty where the table has no header. */
  readonly headers: readonly string[];
  /** All but those that Umpire added to an earlier answer. */
  readonly ownColumns: readonly number[];

  /** @param rows Those of the grid that pass the caller's filters. */
  constructor(
    readonly grid: Grid,
    readonly reading: Reading,
    readonly rows: readonly Row[] = grid.rows,
  ) {
    this.topLine = grid.topLine;
    this.delimiter = grid.delimiter;
    this.headings = grid.headings;
    this.headers = grid.headings.map(({ header }) => header);
    this.ownColumns = [...Array(grid.width).keys()].filter((column) => !grid.headings.at(column)?.isVerdict);
  }

  header(column: number): string {
    return this.headers.at(column) ?? '';
  }

  /** `column 3 ("PPG")`, as a message names it. */
  describe(column: number): string {
    return `column ${column + 1}${this.header(column) && ` (${quote(this.header(column))})`}`;
  }

  /** How a caller can choose a column: by its header if that is short and its alone, else by its position. */
  reference(column: number): string {
    const header = this.header(column);
    const isUsable =
      header !== '' &&
      !LIKE_DATA.test(header) &&
      !/^#\s*\d|[=!\p{C}]/u.test(header) &&
      header === shorten(header) &&
      this.headers.indexOf(header) === this.headers.lastIndexOf(header);
    return isUsable ? header : `#${column + 1}`;
  }

  /** A filter for a message to suggest. Its size is bounded, whatever the cells hold. */
  filterExample(column: number, list: 'is' | 'isNot', cells: readonly string[]): RowFilter {
    return { column: this.reference(column), [list]: cells.slice(0, 12).map((cell) => shorten(cell, 200)) };
  }

  position({ line }: Row, column: number): Position {
    return { line, column: column + 1, header: this.header(column) };
  }

  /** Records what is wrong with a cell; the reading goes on. */
  report(row: Row, column: number, subject: string, requirement: Requirement): void {
    this.reading.issues.add(() => {
      const cell = row.cell(column);
      const got = cell ? quote(cell) : 'an empty cell';
      return this.reading.valueIssue(this.position(row, column), subject, requirement, got);
    });
  }

  /** Records that the caller must pick a column for the argument at `path`, and lists those to pick from. */
  reportChoice(code: IssueCode, path: Path, text: Sentence, options: readonly number[]): void {
    this.reading.issues.add(() => ({
      ...this.reading.textIssue(code, { line: this.topLine }, text, path),
      candidates: options
        .slice(0, MOST_CANDIDATES)
        .map((column) => ({ column: column + 1, header: shorten(this.header(column)) })),
    }));
  }

  noticeIgnored(lines: readonly number[], reason: string): void {
    if (lines.length === 0) return;
    this.reading.inform(() => ({
      code: InputNoticeCode.LINE_IGNORED,
      line: lines[0],
      text: `Ignored ${lines.length > 1 ? 'lines' : 'line'} ${listed(lines, String)}: ${reason}.`,
    }));
  }
}
