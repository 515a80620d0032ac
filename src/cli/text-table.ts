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
  private readonly widths: Uint8Array;
  private readonly shared = new Map<Cell, number>();
  private readonly padded: (string | undefined)[] = [];
  /** For each row, its index in `values` and `widths`. */
  private readonly indexes: Int32Array;
  private width = 0;
  private isNumeric = false;

  constructor(length: number) {
    this.indexes = new Int32Array(length);
    this.widths = new Uint8Array(length);
  }

  set(row: number, cell: Cell): void {
    const known = this.values.length < MOST_SHARED ? this.shared.get(cell) : undefined;
    this.indexes[row] = known ?? this.add(cell);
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

  private add(cell: Cell): number {
    const isPlain = typeof cell === 'number' || PLAIN.test(cell);
    const shown = isPlain ? cell : printable(cell);
    const index = this.values.push(shown) - 1;
    if (index < MOST_SHARED) this.shared.set(cell, index);
    const width = isPlain ? String(shown).length : stringWidth(String(shown));
    this.widths[index] = Math.min(width, WIDEST_PADDING);
    this.width = Math.max(this.width, this.widths[index]);
    this.isNumeric ||= typeof cell === 'number';
    return index;
  }

  private pad(index: number): string {
    const cell = this.values[index];
    const padding = SPACES[this.width - this.widths[index]];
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
    let last = columns.length - 1;
    while (last >= 0 && columns[last].isEmpty(row)) last--;
    let line = '';
    for (let column = 0; column <= last; column++) line += columns[column].show(row, column === last);
    yield `${line}\n`;
  }
  if (footer) yield `\n${footer}\n`;
}
