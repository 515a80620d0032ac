import { VERDICT_MARK } from './headers';
import type { Row } from './rows';

/**
 * A cell that a spreadsheet may run as a formula. It is written with an apostrophe in front, and so is one that has
 * apostrophes there already, so that taking one off always gives the cell back. Numbers and a lone dash are harmless.
 */
export const LIKE_FORMULA = /^(?![+-](?:\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)?$)'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/i;

/** Takes those apostrophes off again, in a table that Umpire wrote. */
export function unescapeFormulas(headerRows: readonly Row[], rows: readonly Row[]): void {
  if (!headerRows.some(({ cells }) => cells.some((cell) => cell.endsWith(VERDICT_MARK)))) return;
  for (const { cells } of [...headerRows, ...rows]) {
    cells.forEach((cell, column) => {
      if (cell.startsWith("'") && LIKE_FORMULA.test(cell.slice(1))) cells[column] = cell.slice(1).trim();
    });
  }
}
