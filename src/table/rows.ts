import { CellStore } from './cell-store';

/** A cell that was written so that a spreadsheet keeps it as text: `="6-10"`. */
export interface GuardedCell {
  readonly text: string;
  readonly written: string;
}

/** One row of a table. Its cells are trimmed. */
export class Row {
  #cells?: readonly string[];

  /**
   * @param line Where the row starts, from 1.
   * @param width A short row has fewer cells than the header.
   * @param first The index of its first cell in the store.
   */
  constructor(
    readonly line: number,
    readonly width: number,
    private readonly store: CellStore,
    private readonly first: number,
  ) {}

  /** A row that no text holds. */
  static of(line: number, cells: readonly string[]): Row {
    const store = new CellStore('');
    for (const cell of cells) store.add(cell);
    return new Row(line, cells.length, store, 0);
  }

  /** Once asked for, they are kept. So a pass over all rows does better with `cell`. */
  get cells(): readonly string[] {
    if (this.#cells) return this.#cells;
    const cells = new Array<string>(this.width);
    for (let column = 0; column < this.width; column++) cells[column] = this.cell(column);
    return (this.#cells = cells);
  }

  /** The code of its first character, or 0 if its first cell is empty. That tells most rows apart without reading them. */
  get initial(): number {
    return this.store.initialAt(this.first);
  }

  /** Empty past the row's end. */
  cell(column: number): string {
    return column < this.width ? this.store.at(this.first + column) : '';
  }

  /** The same with its text guard, if it has one. */
  copy(column: number): string | GuardedCell {
    const written = column < this.width && this.store.guardAt(this.first + column);
    return written ? { text: this.cell(column), written } : this.cell(column);
  }

  /** A hash of one of its cells, which letter case and spaces do not change. */
  looseHash(column: number, seed: number): number {
    return column < this.width ? this.store.looseHashAt(this.first + column, seed) : seed;
  }

  /** Most cells of numbers are digits with at most two decimals, which read one way under either mark. NaN for any other. */
  simpleNumber(column: number): number {
    return column < this.width ? this.store.simpleNumberAt(this.first + column) : NaN;
  }

  /** The row itself, if no cell changes. */
  map(change: (cell: string) => string): Row {
    if (this.every((cell) => change(cell) === cell)) return this;
    const store = new CellStore('');
    this.forEach((cell, column) => {
      store.add(change(cell), this.store.guardAt(this.first + column));
    });
    return new Row(this.line, this.width, store, 0);
  }

  equals(other: Row): boolean {
    if (this.initial !== other.initial || this.width !== other.width) return false;
    return other.cells.every((cell, column) => cell === this.cell(column));
  }

  forEach(visit: (cell: string, column: number) => void): void {
    for (let column = 0; column < this.width; column++) visit(this.cell(column), column);
  }

  every(test: (cell: string) => boolean): boolean {
    for (let column = 0; column < this.width; column++) if (!test(this.cell(column))) return false;
    return true;
  }
}

export function filledCount(cells: readonly string[]): number {
  return cells.reduce((count, cell) => (cell ? count + 1 : count), 0);
}
