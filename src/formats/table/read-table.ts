import type { Position } from '../../input/issues';
import { enforce } from '../../input/limits';
import { InputNoticeCode, type Remark } from '../../input/notices';
import { counted } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import { unescapeFormulas } from './formulas';
import { HeaderScore } from './header-score';
import { findLayout, type Layout, takeSeparatorLine, type TopRowScore } from './layout';
import type { ColumnChoices, Role } from './role';
import { hasRowNames } from './row-names';
import { filledCount, Row } from './rows';
import { forEachRow } from './split';
import { Table } from './table';
import { findHeaderRows, headingsOf } from './two-row-header';

/** As many as a spreadsheet has. */
const MOST_COLUMNS = 16_384;
/** A row of dashes, as under a Markdown header, and the fence around a pasted block. */
const RULE = /^(?::?-+:?|```\w*)?$/;

/** How one problem's tables begin. */
export interface TableKind {
  readonly scoreTopRow: TopRowScore;
  /** The rows of the sample that make the header. None where the top row is data. */
  readonly findHeader: (layout: Layout) => Row[];
}

/** A table whose header says what each column is for. */
export function withRoles<Name extends string>(
  roles: readonly Role<Name>[],
  choices: ColumnChoices<Name>,
): TableKind {
  const score = new HeaderScore(roles, choices);
  return { scoreTopRow: (cells) => score.of(cells), findHeader: (layout) => findHeaderRows(layout, score) };
}

/** Finds a table's header and rows. Titles and rules are set aside, and a row that is too long is reported. */
export function readTable(source: string, reading: Reading, kind: TableKind): Table {
  const { text, declared } = takeSeparatorLine(source);
  const layout = findLayout(text, declared, kind.scoreTopRow);
  const { delimiter, sample } = layout;
  const headerLines = sample.length > 0 ? kind.findHeader(layout).map(({ line }) => line) : [];
  const topLine = headerLines.at(0) ?? sample.at(layout.top)?.line ?? 1;

  const numbersLine = columnNumbersLine(sample, headerLines.at(-1) ?? Infinity);

  const [titles, found, rows]: Row[][] = [[], [], []];
  const [ignored, repeats]: number[][] = [[], []];
  let [rowCount, widest] = [0, 0];
  const badQuote = forEachRow(text, delimiter, (row) => {
    if (row.line < topLine) {
      titles.push(row);
      ignored.push(row.line);
    } else if (found.length < headerLines.length) {
      found.push(row);
    } else if (row.line === numbersLine || row.every(isRule)) {
      ignored.push(row.line);
    } else if (isRepeat(row, found)) {
      ignored.push(row.line);
      repeats.push(row.line);
    } else if (++rowCount <= reading.limit.max) {
      rows.push(row);
      widest = Math.max(widest, row.width);
    }
    return true;
  });
  enforce(reading.limit, rowCount);
  if (badQuote) {
    const advice = 'Close the quote, and double any quote inside the cell.';
    fail(reading, badQuote, `a cell that starts with a quote must end with one. ${advice}`);
  }

  const isShort = found.length === 1 && hasRowNames(found[0], rows, delimiter, text);
  const headerRows = isShort ? [Row.of(topLine, ['', ...found[0].cells])] : found;
  const top = headerRows.length > 0 ? headerRows : rows.slice(0, 1);
  const width = Math.max(0, ...top.map((row) => row.width));
  if (width === 0) fail(reading, { line: 1 }, 'a table must have a header row, got only empty cells.');
  if (width > MOST_COLUMNS)
    fail(reading, top[0], `a table may have ${counted(MOST_COLUMNS, 'column')}, got ${width}.`);
  refuseWholeRowQuotes(reading, [...top, ...rows.slice(0, 30)], delimiter);
  unescapeFormulas(headerRows, rows);

  const fitting =
    widest > width ? rows.filter((row) => fits(reading, row, width, headerRows.length > 0)) : rows;
  const headings = headingsOf(headerRows, width);
  const table = new Table(
    { delimiter, topLine, width, titles, headerRows, headings, repeats, rows: fitting },
    reading,
  );
  table.noticeIgnored(ignored, "not part of the table's data");
  reading.inform(() => describeHeader(headerRows, isShort));
  reading.warn(() => unnamedNumber(table));
  return table;
}

function isRule(cell: string): boolean {
  return RULE.test(cell);
}

function fail(reading: Reading, { line, column }: Position, text: string): never {
  return reading.issues.fail(reading.textIssue('MALFORMED_TABLE', { line, column }, text));
}

/** Official forms number their columns 1, 2, 3 in a row under the header. Rows of data have words too. */
function columnNumbersLine(sample: readonly Row[], headerLine: number): number | undefined {
  const below = sample.filter(({ line }) => line > headerLine);
  if (below.length < 2) return undefined;
  const [{ line, cells }, next] = below;
  const numbers = cells.filter(Boolean);
  const isNumbering = numbers.length > 2 && numbers.every((cell, index) => cell === String(index + 1));
  const hasWords = next.cells.some((cell, column) => cells[column] && /\p{L}/u.test(cell));
  return isNumbering && hasWords && numbers.length >= filledCount(next.cells) ? line : undefined;
}

/** The header again, as where two files were put together. */
function isRepeat(row: Row, headerRows: readonly Row[]): boolean {
  for (const { cells } of headerRows) if (row.equals(cells) && filledCount(cells) > 1) return true;
  return false;
}

function fits(reading: Reading, row: Row, width: number, hasHeader: boolean): boolean {
  const length = row.width > width ? row.cells.findLastIndex(Boolean) + 1 : 0;
  if (length <= width) return true;
  reading.issues.add(() =>
    reading.textIssue(
      'MALFORMED_TABLE',
      { line: row.line, column: length },
      `a row must fit the ${counted(width, 'column')} of the ${hasHeader ? 'header' : 'first row'}, got ` +
        `${counted(length, 'cell')}. Put quotes around a cell that holds the separator.`,
    ),
  );
  return false;
}

/** A spreadsheet that expects another separator puts each line into one cell, and saves that in quotes. */
function refuseWholeRowQuotes(reading: Reading, rows: readonly Row[], delimiter: string): void {
  if (!rows.every(({ cells }) => filledCount(cells) === 1 && cells[0].includes(delimiter))) return;
  const advice = 'Remove the quotes around each line, or split the text into columns in a spreadsheet.';
  fail(reading, rows[0], `each whole row is in quotes, so the table has one column. ${advice}`);
}

function describeHeader(headerRows: readonly Row[], isShort: boolean): Remark | undefined {
  if (headerRows.length < 2 && !isShort) return undefined;
  const [line, lower] = headerRows.map((row) => row.line);
  const text = isShort
    ? 'The header is one cell short, so column 1 was read as row numbers.'
    : `Read lines ${line} and ${lower} as one header.`;
  return { code: InputNoticeCode.COLUMN_CHOSEN, line, text };
}

/** A number past the last header may be the end of a row that an unquoted decimal comma has shifted. */
function unnamedNumber({ headers, delimiter, rows }: Table): Remark | undefined {
  const column = headers.findLastIndex(Boolean) + 1;
  const row = column > 0 && delimiter === ',' && rows.find((each) => /^\d/.test(each.cell(column)));
  if (!row) return undefined;
  const text =
    `Column ${column + 1} has no header, but holds a number on line ${row.line}. ` +
    'If a decimal comma put it there, the row is misread: put quotes around such numbers.';
  return { code: InputNoticeCode.COLUMN_CHOSEN, line: row.line, column, text };
}
