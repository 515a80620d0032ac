import { MERGED } from '../../files/marks';
import { Row } from '../rows';

const isMerged = (cell: string): boolean => cell.length > 1 && cell.startsWith(MERGED);

/** The row with only its own cells, as a header is read. */
export function withoutMerged(row: Row): Row {
  return row.map((cell) => (isMerged(cell) ? '' : cell));
}

/** Fills the cells that are merged with one above, and remembers which they are. */
export class MergedCells {
  private readonly columns = new Map<Row, readonly number[]>();

  /** @param column By default, any. */
  has(row: Row, column?: number): boolean {
    return this.columns.get(row)?.some((each) => each === (column ?? each)) ?? false;
  }

  /** @param top The titles and the header, whose cells fill nothing. */
  fill(row: Row, top: readonly Row[]): Row {
    if (row.every((cell) => !isMerged(cell))) return row;
    const merged: number[] = [];
    const cells = row.cells.map((cell, column) => {
      if (!isMerged(cell)) return cell;
      const value = cell.slice(1).trim();
      if (top.some((above) => above.cell(column) === value)) return '';
      merged.push(column);
      return value;
    });
    const filled = Row.of(row.line, cells);
    this.columns.set(filled, merged);
    return filled;
  }
}
