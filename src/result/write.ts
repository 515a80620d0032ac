import { escapeFormulas } from '../table/formulas';
import type { Reading } from '../diagnostics/reading';
import type { Ledger } from '../table/ledger';
import type { Cell, ResultColumns } from './columns';
import { copiedColumns } from './copied';
import { distinct, headerOf, recordOptions, verdictHeaders } from './header';
import type { Problem } from './recorded';

const MOST_ADDED_COLUMNS = 11;

/** The lines of the user's own table, with the verdict on each kept row added. Verdicts that it already had are replaced. */
export function* writeTable(problem: Problem, ledger: Ledger, result: ResultColumns): Generator<string> {
  const copied = copiedColumns(ledger.view);
  const { delimiter } = ledger.view.table;
  const { headerRows, carried, optionCount } = headerOf(problem, ledger.view, result);
  for (const cells of headerRows) yield `${joinCells(cells, delimiter)}\r\n`;

  const blanks = verdictHeaders(result).slice(1).fill('');
  const end = `${delimiter.repeat(optionCount)}\r\n`;
  let index = 0;
  for (const row of ledger.rows) {
    const own = copied
      .slice(0, row.width)
      .map((column) => result.writtenOut?.(row, column) ?? column.copy(row));
    const added = [
      ...(result.borrowed?.map(({ cellOf }) => cellOf(row)) ?? []),
      ...(row === ledger.kept.at(index) ? verdictOf(result, index++) : [ledger.markOf(row), ...blanks]),
      ...carried.map((column) => column.copy(row)),
    ];
    const padding = delimiter.repeat(copied.length - own.length + 1);
    yield joinCells(own, delimiter) + padding + joinCells(added, delimiter) + end;
  }
}

/** The lines of a table for input that was not one. */
export function* writePlain(
  problem: Problem,
  reading: Reading,
  count: number,
  result: ResultColumns,
): Generator<string> {
  const options = recordOptions(problem, reading, result);
  yield `${joinCells([...distinct(result.plain.headers), ...verdictHeaders(result), ...options], ',')}\r\n`;
  for (let index = 0; index < count; index++)
    yield `${joinCells([...result.plain.cellsOf(index), ...verdictOf(result, index)], ',')}${','.repeat(options.length)}\r\n`;
}

/** About as many cells as a result has, found without writing it. */
export function csvSize(entryCount: number, ledger?: Ledger): number {
  const width = ledger ? copiedColumns(ledger.view).length : 0;
  return ((ledger?.rows.length ?? entryCount) + 1) * (width + MOST_ADDED_COLUMNS);
}

function verdictOf({ verdicts, details }: ResultColumns, index: number): Cell[] {
  return [...verdicts.cellsOf(index), ...(details?.cellsOf(index) ?? [])];
}

/** A CSV library would put a text guard in quotes, and escapes a formula only at the start of a cell. */
function joinCells(cells: readonly Cell[], delimiter: string): string {
  return cells.map((cell) => writeCell(cell, delimiter)).join(delimiter);
}

function writeCell(cell: Cell, delimiter: string): string {
  if (typeof cell === 'number') return String(cell);
  const text = typeof cell === 'string' ? cell : cell.text;
  const escaped = escapeFormulas(text);
  if (escaped !== text) return quoted(escaped);
  // Most separators are quoted, since a spreadsheet may split by another one than this text uses.
  const needsQuotes = /[;\t|"\r\n]|^ | $/.test(text) || text.includes(delimiter);
  if (typeof cell === 'string') return needsQuotes ? quoted(text) : text;
  return needsQuotes ? quoted(`=${quoted(text)}`) : cell.written;
}

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
