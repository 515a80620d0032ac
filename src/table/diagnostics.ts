import { VERDICT_MARK } from '../files/result/marks';
import { InputNoticeCode, type Remark } from '../diagnostics/notices';
import { counted, listed, listLines, quote } from '../diagnostics/phrases';
import type { Reading } from '../diagnostics/reading';
import type { Sheet } from './sheet';

/** Gives a reading the sheet's own issues and notices. */
export function reportSheet(sheet: Sheet, reading: Reading): void {
  const { ignored, overlong } = sheet.diagnostics;
  const room = `${counted(sheet.columns.length, 'column')} of the ${sheet.hasHeader ? 'header' : 'first row'}`;
  for (const row of overlong) {
    reading.report(() => {
      const length = row.cells.findLastIndex(Boolean) + 1;
      const text = `a row must fit the ${room}, got ${counted(length, 'cell')}. Put quotes around a cell that holds the separator.`;
      return { code: 'MALFORMED_TABLE', at: { line: row.line, column: length }, text };
    });
  }
  reading.inform(() => ignoredLines(ignored, "not part of the table's data"));
  reading.inform(() => describeHeader(sheet));
  reading.warn(() => unnamedNumber(sheet));
  reading.warn(() => unreadOptions(sheet));
  reading.warn(() => alteredMark(sheet));
}

export function ignoredLines(lines: readonly number[], reason: string): Remark | undefined {
  if (lines.length === 0) return undefined;
  const text = `Ignored ${listLines(lines)}: ${reason}.`;
  return { code: InputNoticeCode.LINE_IGNORED, line: lines[0], text };
}

function describeHeader({ frame: { headerRows }, diagnostics: { hasRowNames } }: Sheet): Remark | undefined {
  if (headerRows.length < 2 && !hasRowNames) return undefined;
  const [line, lower] = headerRows.map((row) => row.line);
  const text = hasRowNames
    ? 'The header is one cell short, so column 1 was read as row numbers.'
    : `Read lines ${line} and ${lower} as one header.`;
  return { code: InputNoticeCode.COLUMN_CHOSEN, line, text };
}

/** A number past the last header may be the end of a row that an unquoted decimal comma has shifted. */
function unnamedNumber(sheet: Sheet): Remark | undefined {
  const last = sheet.columns.findLast(({ header }) => header);
  const column = last && sheet.frame.delimiter === ',' ? sheet.after(last) : undefined;
  const row = column && sheet.rows.find((each) => /^\d/.test(column.cell(each)));
  if (!row) return undefined;
  const text =
    `Column ${column.index + 1} has no header, but holds a number on line ${row.line}. ` +
    'If a decimal comma put it there, the row is misread: put quotes around such numbers.';
  return { code: InputNoticeCode.COLUMN_CHOSEN, line: row.line, column, text };
}

function unreadOptions({ recorded: { unread }, frame }: Sheet): Remark | undefined {
  if (unread.length === 0) return undefined;
  const text = `The header records ${listed(unread, quote)} as an option, which is not understood and cannot be applied.`;
  return { code: InputNoticeCode.COLUMN_CHOSEN, line: frame.topLine, text };
}

/** With its mark in capitals or other brackets, a result's column is taken for one of the user's own. */
function alteredMark({ ownColumns, frame }: Sheet): Remark | undefined {
  const column = ownColumns.find(({ header }) =>
    /[(（]umpire[)）]$/i.test(header.slice(-VERDICT_MARK.length)),
  );
  if (!column) return undefined;
  const text =
    `The header of ${column.label} is a result file's, but was changed, so any options that the file records are not applied. ` +
    'Use the file as it was sent.';
  return { code: InputNoticeCode.COLUMN_CHOSEN, line: frame.topLine, column, text };
}
