import type { Finding } from '../diagnostics/finding';
import type { ErrorCode } from '../diagnostics/codes';
import { counted, listLines } from '../diagnostics/phrases';
import type { Row } from './rows';
import type { Table } from './table';

// What may be odd about any table's text.

export function overlongRow({ columns, hasHeader }: Table, { line, cells }: Row): Finding<ErrorCode> {
  const room = `${counted(columns.length, 'column')} of the ${hasHeader ? 'header' : 'first row'}`;
  const length = cells.findLastIndex(Boolean) + 1;
  const text = `a row must fit the ${room}, got ${counted(length, 'cell')}. Put quotes around a cell that holds the separator.`;
  return { code: 'MALFORMED_TABLE', at: { line, column: length }, text };
}

export function ignoredLines(lines: readonly number[], reason: string): Finding | undefined {
  if (lines.length === 0) return undefined;
  const text = `Ignored ${listLines(lines)}: ${reason}.`;
  return { code: 'LINE_IGNORED', at: { line: lines[0] }, text };
}

export function describeHeader({ headerRows }: Table, hasRowNames: boolean): Finding | undefined {
  if (headerRows.length < 2 && !hasRowNames) return undefined;
  const [line, lower] = headerRows.map((row) => row.line);
  const text = hasRowNames
    ? 'The header is one cell short, so column 1 was read as row numbers.'
    : `Read lines ${line} and ${lower} as one header.`;
  return { code: 'COLUMN_CHOSEN', at: { line }, text };
}

/** A number past the last header may be the end of a row that an unquoted decimal comma has shifted. */
export function unnamedNumber(table: Table): Finding | undefined {
  const last = table.columns.findLast(({ header }) => header);
  const column = last && table.delimiter === ',' ? table.after(last) : undefined;
  const row = column && table.rows.find((each) => /^\d/.test(column.cell(each)));
  if (!row) return undefined;
  const text =
    `Column ${column.index + 1} has no header, but holds a number on line ${row.line}. ` +
    'If a decimal comma put it there, the row is misread: put quotes around such numbers.';
  return {
    code: 'SPOILT_VALUES',
    at: column.position(row),
    text,
    ifAccepted: 'The column is one of its own',
  };
}
