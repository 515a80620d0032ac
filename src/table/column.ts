import { memoized } from '../diagnostics/collections';
import type { Position } from '../diagnostics/issues';
import { listed, quote } from '../diagnostics/phrases';
import type { Heading } from './headers';
import { filledCount, type GuardedCell, type Row } from './rows';

const MOST_LISTED = 8;

/** One column of a table. */
export class Column {
  /** Empty where the table has no header. */
  readonly header: string;

  /** @param index From 0. */
  constructor(
    readonly index: number,
    readonly heading: Heading,
  ) {
    this.header = heading.header;
  }

  /** `column 3 ("PPG")`, as a message names it. */
  get label(): string {
    return `column ${this.index + 1}${this.header && ` (${quote(this.header)})`}`;
  }

  cell(row: Row): string {
    return row.cell(this.index);
  }

  /** A cell as a result file repeats it. */
  copy(row: Row): string | GuardedCell {
    return row.copy(this.index);
  }

  position({ line }: Row): Position {
    return { line, column: this.index + 1, header: this.header };
  }

  /** Its cells, without the empty ones. */
  filled(rows: readonly Row[]): string[] {
    return rows.map((row) => this.cell(row)).filter(Boolean);
  }

  /** The same, each once. */
  distinct(rows: readonly Row[]): string[] {
    return this.values(rows).filter(Boolean);
  }

  /** Each cell once, even the empty one, as a filter would list them. */
  values(rows: readonly Row[]): string[] {
    const cells: string[] = [];
    rows.forEach(this.reader((cell) => cells.push(cell)));
    return cells;
  }

  /** Gives something of a row's cell, such as its folded form, and works that out once for equal cells. */
  reader<Value>(valueOf: (cell: string) => Value): (row: Row) => Value {
    const known = memoized(valueOf);
    return (row) => known(this.cell(row));
  }

  /** Whether it looks as merged cells do once saved: each value in the first row of its block, and blanks below. */
  looksMerged(rows: readonly Row[]): boolean {
    const cells = rows.map((row) => this.cell(row));
    const starts = cells.filter((cell, index) => cell && cells.at(index + 1) === '');
    return (
      Boolean(cells.at(0)) &&
      2 * starts.length > filledCount(cells) &&
      cells.every((cell, index) => !cell || cell !== cells.at(index + 1))
    );
  }
}

/** @param likeliest Those of them that come first, if the list must be cut short. */
export function listColumns(columns: readonly Column[], likeliest: readonly Column[] = []): string {
  const ordered = columns.length > MOST_LISTED ? [...new Set([...likeliest, ...columns])] : columns;
  return listed(ordered, ({ label }) => label, MOST_LISTED);
}
