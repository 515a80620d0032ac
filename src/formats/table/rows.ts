import Papa from 'papaparse';
import type { Position } from '../../input/issues';
import { tidyQuotes } from './quotes';

export interface Row {
  /** Where the row starts, from 1. */
  readonly line: number;
  /** Trimmed. A short row has fewer cells than the header. */
  readonly cells: readonly string[];
}

export function filledCount(cells: readonly string[]): number {
  return cells.reduce((count, cell) => (cell ? count + 1 : count), 0);
}

const SUMMARY =
  /^(?:(?:grand |sub)?totals?|sum|averages?|mean|итог|(?:итого|всего)(?: .*)?|среднее|средний балл):?$/i;

/** Whether a name is what spreadsheets call a row that sums up the others. */
export function isSummary(name: string): boolean {
  return SUMMARY.test(name);
}

export function cellAt({ cells }: Row, column: number): string {
  return column < cells.length ? cells[column] : '';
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
      for (let column = 0; column < cells.length; column++) cells[column] = cells[column].trim();
      lastWidth = cells.length;
      if (cells.some(Boolean) && !visit(row)) parser.abort();
    },
  });
  return isWhole ? undefined : { line, column: lastWidth };
}
