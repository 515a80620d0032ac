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
