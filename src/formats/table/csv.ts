import Papa from 'papaparse';
import { LIKE_FORMULA } from './formulas';
import { VERDICT_MARK } from './headers';
import type { Ledger } from './ledger';
import { TWO_WAYS, usualDecimalMark } from './numbers';
import type { Row } from './rows';
import type { Table } from './table';

const MOST_ADDED_COLUMNS = 11;

export type Cell = string | number;

/** Some columns to write: their headers, and the cells for one of their rows. */
export interface Part<Key> {
  readonly headers: readonly string[];
  readonly cellsOf: (key: Key) => readonly Cell[];
}

export interface WriteOptions {
  /** More of the input's own columns, to stand before the verdict. */
  readonly borrowed?: Part<Row>;
  /** For a table that has none. */
  readonly header?: Row;
}

/** The user's own table, with the verdict on each kept row added. Verdicts that it already had are replaced. */
export function writeTable(ledger: Ledger, verdicts: Part<number>, options: WriteOptions = {}): string {
  const { table, kept, skipped } = ledger;
  const { borrowed = { headers: [], cellsOf: () => [] }, header } = options;
  const ownCells = (row: Row): string[] => table.ownColumns.map((column) => row.cell(column));
  const added = [...borrowed.headers, ...marked(verdicts.headers)];
  const blanks = verdicts.headers.slice(1).map(() => '');

  let index = 0;
  const rows = table.rows.map((row) => {
    const gap = skipped.get(row);
    const verdict =
      row === kept.at(index)
        ? verdicts.cellsOf(index++)
        : [gap ? `skipped: ${gap.problem}` : 'ignored', ...blanks];
    return [...ownCells(row), ...borrowed.cellsOf(row), ...verdict];
  });
  const headerRows = (header ? [header] : table.grid.headerRows).map((row) => [...ownCells(row), ...added]);
  return writeCsv([...headerRows, ...rows], table.delimiter);
}

/** A table for input that was not one. */
export function writePlain(count: number, input: Part<number>, verdicts: Part<number>): string {
  const rows = Array.from({ length: count }, (_, index) => [
    ...input.cellsOf(index),
    ...verdicts.cellsOf(index),
  ]);
  return writeCsv([[...input.headers, ...marked(verdicts.headers)], ...rows], ',');
}

/** The most cells that a result has, found without writing it. */
export function csvSize(entryCount: number, table?: Table): number {
  return (table?.rows.length ?? entryCount) * ((table?.grid.width ?? 0) + MOST_ADDED_COLUMNS);
}

/** The mark that the numbers in these columns have, or would have. */
export function decimalMarkOf({ rows, delimiter }: Table, columns: readonly number[]): string {
  for (const row of rows) {
    for (const column of columns) {
      const cell = row.cell(column);
      const mark = /^\d+([.,])\d+$/.exec(cell)?.[1];
      if (mark && !TWO_WAYS.test(cell)) return mark;
    }
  }
  return usualDecimalMark(delimiter);
}

function marked(headers: readonly string[]): string[] {
  return headers.map((header) => header + VERDICT_MARK);
}

function writeCsv(rows: Cell[][], delimiter: string): string {
  // Any separator is quoted, since a spreadsheet may split by another one than this text uses.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t|]/.test(cell);
  return `${Papa.unparse(rows, { delimiter, quotes, escapeFormulae: LIKE_FORMULA })}\r\n`;
}
