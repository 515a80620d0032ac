import { setHiddenRows, type SheetText } from '../../../src/files/worksheet';
import type { Table } from './store';

// The editor shows a sheet in a form that is safe to edit. No choice changes that text: what is sent is worked out from it.

/** Goes before a hidden row, so that it moves with its row and goes when that does. */
export const HIDDEN_ROW = '⊘';

/** With tabs between the cells, a decimal comma can be typed into one. A cell's own tab needs quotes then. */
export function withTabs(csv: string): string {
  const quoted = csv.includes('\t') ? csv.replace(/(?:"[^"]*")+|[^,\n]+/g, quotedFor('\t')) : csv;
  return quoted.replace(/"[^"]*"|,/g, (match) => (match === ',' ? '\t' : match));
}

export function withMarks({ text, hiddenRows }: SheetText): string {
  const lines = text.split('\n');
  for (const { line } of hiddenRows) lines[line - 1] = HIDDEN_ROW + lines[line - 1];
  return lines.join('\n');
}

/** A text without its marks, and the rows that had one. */
export function withoutMarks(text: string): SheetText {
  if (!text.includes(HIDDEN_ROW)) return { text, hiddenRows: [] };
  const marked = text.split('\n');
  const lines = marked.map((line) => (line.startsWith(HIDDEN_ROW) ? line.slice(1) : line));
  const hiddenRows = lines.flatMap((line, at) =>
    line !== marked[at] && line.trim() ? { line: at + 1, text: line } : [],
  );
  return { text: lines.join('\n'), hiddenRows };
}

/** What the server is to read. For a workbook, that is the CSV that the command reads. */
export function textToSend({
  text,
  file,
  skipsHiddenRows,
}: Pick<Table, 'text' | 'file' | 'skipsHiddenRows'>): string {
  const sheet = withoutMarks(text);
  const rows = skipsHiddenRows ? setHiddenRows(sheet, true)! : sheet.text;
  return file?.isTabbed ? rows.split('\n').map(withCommas).join('\n') : rows;
}

/** A row that was typed with commas in place of tabs is CSV already. */
function withCommas(line: string): string {
  if (!/[,"]/.test(line) || !line.includes('\t')) return line.replaceAll('\t', ',');
  return line.replace(/(?:"[^"]*")+|[^\t]+|\t/g, (match) => (match === '\t' ? ',' : quotedFor(',')(match)));
}

function quotedFor(separator: string): (cell: string) => string {
  return (cell) =>
    cell.includes(separator) && !cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
}
