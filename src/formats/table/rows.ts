import Papa from 'papaparse';
import type { Position } from '../../input/issues';
import { tidyQuotes } from './quotes';

export interface Row {
  /** Where the row starts, from 1. */
  readonly line: number;
  /** Trimmed. A short row has fewer cells than the header. */
  readonly cells: string[];
}

export function filledCount(cells: readonly string[]): number {
  return cells.reduce((count, cell) => (cell ? count + 1 : count), 0);
}

const SUMMARY =
  /^(?:(?:(?:class|team|league|draft|group|overall|grand|sub) ?)?(?:totals?|averages?|avg\.?|mean|median)|sum|итог|(?:итого|всего)(?: .*)?|среднее|средний балл):?$/i;
/** How exporters keep a spreadsheet from turning text into a date or a number. */
const FORMULA_TEXT = /^="((?:[^"]|"")*)"$/;

/** Whether a name is what spreadsheets call a row that sums up the others. */
export function isSummary(name: string): boolean {
  return SUMMARY.test(name);
}

export function cellAt({ cells }: Row, column: number): string {
  return column < cells.length ? cells[column] : '';
}

/** A column's cells, without the empty ones. */
export function filledCells(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => cellAt(row, column)).filter(Boolean);
}

/** Whether a column looks as merged cells do once saved: each value in the first row of its block, and blanks below. */
export function looksMerged(rows: readonly Row[], column: number): boolean {
  const cells = rows.map((row) => cellAt(row, column));
  const starts = cells.filter((cell, index) => cell && cells.at(index + 1) === '');
  return (
    Boolean(cells.at(0)) &&
    2 * starts.length > filledCount(cells) &&
    cells.every((cell, index) => !cell || cell !== cells.at(index + 1))
  );
}

/**
 * Visits each row that has a filled cell, until `visit` returns false.
 * Returns the position of a badly quoted cell, if one ended the text early.
 */
export function forEachRow(
  source: string,
  delimiter: string,
  visit: (row: Row) => boolean,
): Position | undefined {
  const { text, isWhole } = tidyQuotes(source, delimiter);
  let line = 1;
  let nextLineEnd = text.indexOf('\n');
  let lastWidth = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step: ({ data: cells, meta }, parser) => {
      const row = { line, cells };
      for (; nextLineEnd >= 0 && nextLineEnd < meta.cursor; line++)
        nextLineEnd = text.indexOf('\n', nextLineEnd + 1);
      for (let column = 0; column < cells.length; column++) cells[column] = tidy(cells[column]);
      lastWidth = cells.length;
      if (cells.some(Boolean) && !visit(row)) parser.abort();
    },
  });
  return isWhole ? undefined : { line, column: lastWidth };
}

function tidy(cell: string): string {
  const text = cell.trim();
  const inner = text.startsWith('="') ? FORMULA_TEXT.exec(text)?.[1] : undefined;
  return inner?.replaceAll('""', '"').trim() ?? text;
}
