import type { Position } from '../../input/issues';
import { enforce } from '../../input/limits';
import { InputNoticeCode } from '../../input/notices';
import { counted, listed, quote } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import { type Requirement, textIssue, valueIssue } from '../../input/requirements';
import { findLayout, takeSeparatorLine, type TopRowScore } from './layout';
import { cellAt, filledCount, forEachRow, type Row } from './rows';

/** As many as a spreadsheet has. */
const MOST_COLUMNS = 16_384;
/** What Markdown adds: the dashes under a header, and the fence around a pasted block. */
const RULE = /^(?::?-{3,}:?|```\w*)?$/;

export interface TableKind {
  readonly scoreTopRow: TopRowScore;
  /** Whether the top row is a header. Left out, it always is. */
  readonly isHeader?: (cells: readonly string[]) => boolean;
}

/** A table's rows, cleared of titles, blank rows and rows that are too long. Columns count from 0. */
export class Table {
  readonly delimiter: string;
  readonly topLine: number;
  readonly width: number;
  /** Empty where the table has no header. */
  readonly headers: readonly string[];
  readonly rows: Row[] = [];

  constructor(
    source: string,
    readonly reading: Reading,
    kind: TableKind,
  ) {
    const { text, declared } = takeSeparatorLine(source);
    const layout = findLayout(text, declared, kind.scoreTopRow);
    const ignored: number[] = [];
    let top: Row | undefined;
    let headers: readonly string[] = [];
    let rowCount = 0;

    const badQuote = forEachRow(text, layout.delimiter, (row) => {
      if (!top && row.line >= layout.topLine) {
        top = row;
        if (kind.isHeader?.(row.cells) ?? true) {
          headers = row.cells;
          return true;
        }
      }
      if (!top || isDecoration(row, headers)) ignored.push(row.line);
      else if (++rowCount <= reading.limit.max) this.addRow(row, top.cells.length, headers.length > 0);
      return true;
    });

    enforce(reading.limit, rowCount);
    if (badQuote) {
      const advice = 'Close the quote, and double any quote inside the cell.';
      this.fail(badQuote, `a cell that starts with a quote must end with one. ${advice}`);
    }
    if (!top) this.fail({ line: 1 }, 'a table must have a header row, got only empty cells.');
    if (top.cells.length > MOST_COLUMNS) {
      this.fail(top, `a table may have ${counted(MOST_COLUMNS, 'column')}, got ${top.cells.length}.`);
    }
    this.noticeIgnored(ignored, "not part of the table's data");

    this.delimiter = layout.delimiter;
    this.topLine = top.line;
    this.width = top.cells.length;
    this.headers = headers;
    this.noticeUnnamed();
  }

  header(column: number): string {
    return this.headers.at(column) ?? '';
  }

  /** `column 3 ("PPG")`, as a message names it. */
  describe(column: number): string {
    return `column ${column + 1}${this.header(column) && ` (${quote(this.header(column))})`}`;
  }

  position({ line }: Row, column: number): Position {
    return { line, column: column + 1, header: this.header(column) };
  }

  /** Records what is wrong with a cell; the reading goes on. */
  report(row: Row, column: number, subject: string, requirement: Requirement): void {
    this.reading.issues.add(() => {
      const cell = cellAt(row, column);
      return valueIssue(
        this.position(row, column),
        subject,
        requirement,
        cell ? quote(cell) : 'an empty cell',
      );
    });
  }

  noticeIgnored(lines: readonly number[], reason: string): void {
    if (lines.length === 0) return;
    const message = `Ignored ${lines.length > 1 ? 'lines' : 'line'} ${listed(lines, String)}: ${reason}.`;
    this.reading.notice(InputNoticeCode.LINE_IGNORED, lines[0], message);
  }

  /** A number past the last header may be the end of a row that an unquoted decimal comma has shifted. */
  private noticeUnnamed(): void {
    const column = this.headers.findLastIndex(Boolean) + 1;
    const row =
      column > 0 && this.delimiter === ',' && this.rows.find((each) => /^\d/.test(cellAt(each, column)));
    if (!row) return;
    const message =
      `Column ${column + 1} has no header, but holds a number on line ${row.line}. ` +
      'If a decimal comma put it there, the row is misread: put quotes around such numbers.';
    this.reading.notice(InputNoticeCode.COLUMN_CHOSEN, row.line, message);
  }

  private addRow(row: Row, width: number, hasHeader: boolean): void {
    const last = row.cells.findLastIndex(Boolean);
    if (last < width) {
      this.rows.push(row);
      return;
    }
    this.reading.issues.add(() =>
      textIssue(
        'MALFORMED_TABLE',
        { line: row.line, column: last + 1 },
        `a row must fit the ${counted(width, 'column')} of the ${hasHeader ? 'header' : 'first row'}, got ` +
          `${counted(last + 1, 'cell')}. Put quotes around a cell that holds the separator.`,
      ),
    );
  }

  private fail({ line, column }: Position, text: string): never {
    return this.reading.issues.fail(textIssue('MALFORMED_TABLE', { line, column }, text));
  }
}

/** A rule, or the header again where two files were joined. */
function isDecoration({ cells }: Row, headers: readonly string[]): boolean {
  if (cells.every((cell) => RULE.test(cell))) return true;
  return (
    cells.length === headers.length &&
    cells.every((cell, column) => cell === headers[column]) &&
    filledCount(cells) > 1
  );
}
