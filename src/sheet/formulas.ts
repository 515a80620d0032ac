import { VERDICT_MARK } from './headers';
import { Row } from './rows';

/**
 * A cell that a spreadsheet may run as a formula. It is written with an apostrophe in front, and so is one that has
 * apostrophes there already, so that taking one off always gives the cell back. Numbers and a lone dash are harmless.
 */
export const LIKE_FORMULA = /^(?![+-](?:\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)?$)'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/i;

/** Whether a row is the header of a table that Umpire wrote. */
export function hasVerdicts(cells: readonly string[]): boolean {
  return cells.some((cell) => cell.endsWith(VERDICT_MARK));
}

/** A row of such a table, with those apostrophes taken off again. */
export function unescapeFormulas(row: Row): Row {
  const plain = (cell: string): string =>
    cell.startsWith("'") && LIKE_FORMULA.test(cell.slice(1)) ? cell.slice(1).trim() : cell;
  return row.every((cell) => plain(cell) === cell) ? row : Row.of(row.line, row.cells.map(plain));
}
