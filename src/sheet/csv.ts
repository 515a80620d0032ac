import Papa from 'papaparse';
import { LIKE_FORMULA } from './formulas';
import { VERDICT_MARK } from './headers';
import type { Ledger } from './ledger';
import type { Row } from './rows';

const MOST_ADDED_COLUMNS = 11;

export type Cell = string | number;

/** Some columns to write: their headers, and the cells for one of their rows. */
export interface Part<Key> {
  readonly headers: readonly string[];
  readonly cellsOf: (key: Key) => readonly Cell[];
}

/** What an answer puts into its result file. The numbers are those of its entries, from 0. */
export interface ResultColumns {
  readonly verdicts: Part<number>;
  /** Stands in for the user's own columns, where the input was not a table. */
  readonly plain: Part<number>;
  /** More of the input's own columns, to stand before the verdict. */
  readonly borrowed?: Part<Row>;
  /** For a table that has none. */
  readonly header?: Row;
}

/** The user's own table, with the verdict on each kept row added. Verdicts that it already had are replaced. */
export function writeTable(
  { binding: { sheet }, rows, kept, skipped }: Ledger,
  columns: ResultColumns,
): string {
  const { verdicts, borrowed = { headers: [], cellsOf: () => [] }, header } = columns;
  const ownCells = (row: Row): string[] => sheet.ownColumns.map((column) => column.cell(row));
  const added = [...borrowed.headers, ...marked(verdicts.headers)];
  const blanks = verdicts.headers.slice(1).map(() => '');

  let index = 0;
  const body = rows.map((row) => {
    const gap = skipped.get(row);
    const verdict =
      row === kept.at(index)
        ? verdicts.cellsOf(index++)
        : [gap ? `skipped: ${gap.problem}` : 'ignored', ...blanks];
    return [...ownCells(row), ...borrowed.cellsOf(row), ...verdict];
  });
  const headerRows = (header ? [header] : sheet.frame.headerRows).map((row) => [...ownCells(row), ...added]);
  return writeCsv([...headerRows, ...body], sheet.frame.delimiter);
}

/** A table for input that was not one. */
export function writePlain(count: number, { plain, verdicts }: ResultColumns): string {
  const rows = Array.from({ length: count }, (_, index) => [
    ...plain.cellsOf(index),
    ...verdicts.cellsOf(index),
  ]);
  return writeCsv([[...plain.headers, ...marked(verdicts.headers)], ...rows], ',');
}

/** The most cells that a result has, found without writing it. */
export function csvSize(entryCount: number, ledger?: Ledger): number {
  const width = ledger?.binding.sheet.columns.length ?? 0;
  return (ledger?.rows.length ?? entryCount) * (width + MOST_ADDED_COLUMNS);
}

function marked(headers: readonly string[]): string[] {
  return headers.map((header) => header + VERDICT_MARK);
}

function writeCsv(rows: Cell[][], delimiter: string): string {
  // Any separator is quoted, since a spreadsheet may split by another one than this text uses.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t|]/.test(cell);
  return `${Papa.unparse(rows, { delimiter, quotes, escapeFormulae: LIKE_FORMULA })}\r\n`;
}
