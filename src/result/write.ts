import { countBelow } from '../core/olympiad/sorted';
import { escapeFormulas } from '../table/formulas';
import type { Reading } from '../diagnostics/reading';
import type { Ledger } from '../table/ledger';
import type { View } from '../table/view';
import type { Cell, ResultColumns } from './columns';
import { copiedColumns } from './copied';
import { distinct, headerOf, recordOptions, type ResultHeader, verdictHeaders } from './header';
import type { Problem } from './recorded';

const MOST_ADDED_COLUMNS = 11;

type WrittenHeader = ResultHeader & { readonly lines: readonly string[] };
/** A table's groups share its header, which can take far longer to write than their rows. */
const headers = new WeakMap<View, WrittenHeader>();

/** Gives the lines of a result's rows `from` up to `to`. The header goes with the first row. */
export type Writer = (from: number, to: number) => Iterable<string>;

/** Writes the user's own table, with the verdict on each kept row added. Verdicts that it already had are replaced. */
export function tableWriter(problem: Problem, ledger: Ledger, result: ResultColumns): Writer {
  const copied = copiedColumns(ledger.view);
  const { delimiter } = ledger.view.table;
  const { lines, carried, optionCount } = writtenHeader(problem, ledger.view, result);
  const blanks = verdictHeaders(result).slice(1).fill('');
  const end = `${delimiter.repeat(optionCount)}\r\n`;
  const keptLines = Int32Array.from(ledger.kept, ({ line }) => line);

  return function* (from, to) {
    if (from === 0) yield* lines;
    let index = countBelow(keptLines, ledger.rows.at(from)?.line ?? Infinity);
    for (const row of ledger.rows.slice(from, to)) {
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
  };
}

function writtenHeader(problem: Problem, view: View, result: ResultColumns): WrittenHeader {
  let written = headers.get(view);
  if (!written) {
    const header = headerOf(problem, view, result);
    const lines = header.headerRows.map((cells) => `${joinCells(cells, view.table.delimiter)}\r\n`);
    headers.set(view, (written = { ...header, lines }));
  }
  return written;
}

/** Writes a table for input that was not one. */
export function plainWriter(
  problem: Problem,
  reading: Reading,
  count: number,
  result: ResultColumns,
): Writer {
  const options = recordOptions(problem, reading, result);
  const header = joinCells([...distinct(result.plain.headers), ...verdictHeaders(result), ...options], ',');
  return function* (from, to) {
    if (from === 0) yield `${header}\r\n`;
    for (let index = from; index < Math.min(count, to); index++)
      yield `${joinCells([...result.plain.cellsOf(index), ...verdictOf(result, index)], ',')}${','.repeat(options.length)}\r\n`;
  };
}

/** About as many cells as some rows of a result have, found without writing it. */
export function csvSize(rowCount: number, ledger?: Ledger): number {
  const width = ledger ? copiedColumns(ledger.view).length : 0;
  return (rowCount + 1) * (width + MOST_ADDED_COLUMNS);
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
