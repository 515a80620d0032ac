import type { HiddenRow, SheetText } from '../../../src/files/worksheet';
import type { Table } from './store';

// The editor shows a sheet in a form that is safe to edit. No choice changes that text: what is sent is worked out from it.

/** Goes before a hidden row, so that it moves with its row and goes when that does. */
export const HIDDEN_ROW = '⊘';
/** The mark counts anywhere in the first cell, since one can type before it. This runs at every key, so a text without one is spared it. */
const MARKED = /(?<![^\n])([^\n\t,;|⊘]*)⊘([^\n]*)/g;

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

export function hiddenRowsIn(text: string): HiddenRow[] {
  if (!text.includes(HIDDEN_ROW)) return [];
  let [line, end] = [1, text.indexOf('\n')];
  return [...text.matchAll(MARKED)].flatMap(({ index, 1: start = '', 2: rest = '' }) => {
    const row = start + rest;
    for (; end >= 0 && end < index; end = text.indexOf('\n', end + 1)) line++;
    return row.trim() ? { line, text: row } : [];
  });
}

/** What the server is to read. For a workbook, that is the CSV that the command reads. */
export function textToSend({
  text,
  file,
  skipsHiddenRows,
}: Pick<Table, 'text' | 'file' | 'skipsHiddenRows'>): string {
  // A row that is left out leaves its line, so that the others keep their numbers.
  const rows = text.includes(HIDDEN_ROW) ? text.replace(MARKED, skipsHiddenRows ? '' : '$1$2') : text;
  return file?.isTabbed ? withCommas(rows) : rows;
}

function withCommas(text: string): string {
  // A row that was typed with commas in place of tabs is CSV already.
  if (!/[,"]/.test(text) || !text.includes('\t')) return text.replaceAll('\t', ',');
  if (text.includes('\n')) return text.split('\n').map(withCommas).join('\n');
  return text.replace(/(?:"[^"]*")+|[^\t]+|\t/g, (match) => (match === '\t' ? ',' : quotedFor(',')(match)));
}

function quotedFor(separator: string): (cell: string) => string {
  return (cell) =>
    cell.includes(separator) && !cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
}
