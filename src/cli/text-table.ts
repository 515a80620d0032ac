import stringWidth from 'string-width';
import { printable } from './terminal';

/** One very long name must not push every other row's columns off the screen. */
const WIDEST_PADDING = 48;
const SPACES = Array.from({ length: WIDEST_PADDING + 1 }, (_, count) => ' '.repeat(count));
const MOST_SHARED = 10_000;
const PLAIN = /^[ -~]*$/;

export type Cell = string | number;

/** A list, whose items may be made only as they are asked for. */
type Items<Item> = Pick<readonly Item[], 'length' | 'at'>;

/** One column's cells. Most columns repeat a few values, and each of those is measured and padded only once. */
class Column {
  private readonly values: Cell[] = [];
  private readonly shared = new Map<Cell, number>();
  private readonly padded: (string | undefined)[] = [];
  /** For each row, its index in `values`. */
  private readonly indexes: Int32Array;
  private width = 0;
  private isNumeric = false;

  constructor(length: number) {
    this.indexes = new Int32Array(length);
  }

  set(row: number, cell: Cell): void {
    const isSharing = this.values.length < MOST_SHARED;
    let index = isSharing ? this.shared.get(cell) : undefined;
    if (index === undefined) {
      index = this.values.push(typeof cell === 'number' || PLAIN.test(cell) ? cell : printable(cell)) - 1;
      if (isSharing) this.shared.set(cell, index);
      this.width = Math.max(this.width, Math.min(widthOf(this.values[index]), WIDEST_PADDING));
      this.isNumeric ||= typeof cell === 'number';
    }
    this.indexes[row] = index;
  }

  isEmpty(row: number): boolean {
    return this.values[this.indexes[row]] === '';
  }

  /** The cell, and unless it ends its line the gap after it. All the cells must be set first. */
  show(row: number, isLast: boolean): string {
    const index = this.indexes[row];
    if (isLast && !this.isNumeric) return String(this.values[index]);
    const padded = index < MOST_SHARED ? (this.padded[index] ??= this.pad(index)) : this.pad(index);
    return isLast ? padded.trimEnd() : padded;
  }

  private pad(index: number): string {
    const cell = this.values[index];
    const padding = SPACES[Math.max(0, this.width - widthOf(cell))];
    return this.isNumeric ? `${padding}${cell}  ` : `${cell}${padding}  `;
  }
}

/** Lines up a row for each item under the headers. A column that holds numbers is set to the right. */
export function textTable<Item>(
  headers: readonly string[],
  items: Items<Item>,
  rowOf: (item: Item) => readonly Cell[],
  footer = '',
): Iterable<string> {
  const columns = headers.map(() => new Column(items.length + 1));
  for (let row = 0; row <= items.length; row++) {
    const cells = row === 0 ? headers : rowOf(items.at(row - 1) as Item);
    for (let column = 0; column < cells.length; column++) columns[column].set(row, cells[column]);
  }
  return linesOf(columns, items.length + 1, footer);
}

function* linesOf(columns: readonly Column[], length: number, footer: string): Generator<string> {
  for (let row = 0; row < length; row++) {
    const last = columns.findLastIndex((column) => !column.isEmpty(row));
    let line = '';
    for (let column = 0; column <= last; column++) line += columns[column].show(row, column === last);
    yield `${line}\n`;
  }
  if (footer) yield `\n${footer}\n`;
}

function widthOf(cell: Cell): number {
  return typeof cell === 'number' || PLAIN.test(cell) ? String(cell).length : stringWidth(cell);
}
