import stringWidth from 'string-width';
import { printable } from './terminal';

/** One very long name must not push every other row's columns off the screen. */
const WIDEST_PADDING = 48;

export type Cell = string | number;

/** Lines up rows under their headers by their width on screen. A column that holds numbers is set to the right. */
export function textTable(headers: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [headers, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const columns = headers.map((_, column) => ({
    isNumeric: rows.some((row) => typeof row[column] === 'number'),
    width: lines.reduce(
      (widest, line) => Math.max(widest, Math.min(widthOf(line[column]), WIDEST_PADDING)),
      0,
    ),
  }));

  const pad = (cell: string, column: number): string => {
    const { isNumeric, width } = columns[column];
    const padding = ' '.repeat(Math.max(0, width - widthOf(cell)));
    return isNumeric ? padding + cell : cell + padding;
  };
  return lines.map((line) => `${line.map(pad).join('  ').trimEnd()}\n`).join('');
}

function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}
