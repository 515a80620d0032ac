import { foldCell } from '../table/filter';
import type { Row } from '../table/rows';
import type { Findings } from './findings';
import { restartsOf } from './ranks';

/** The rows at which the table starts again from the best. A block for each province does not count. */
export function blockStarts(findings: Findings): Row[] {
  const { ledger, rankings, province, order } = findings;
  const restarts = rankings.map(({ ranked }) => restartsOf(ranked));
  if (restarts.some((rows) => rows.length === 0)) return [];
  const starts = restarts.at(0) ?? risesAfterBreaks(findings);
  return order.role === 'score' && followsBlocks(ledger.kept, starts)(province) ? [] : starts;
}

/** Numbers each row by its block. */
export function byBlock(rows: readonly Row[], starts: readonly Row[]): (row: Row) => number | undefined {
  const isStart = new Set(starts);
  let block = 0;
  const blocks = new Map(rows.map((row) => [row, isStart.has(row) ? ++block : block]));
  return (row) => blocks.get(row);
}

/** Tests whether a column changes where the blocks start and nowhere else, whatever its header. */
export function followsBlocks(rows: readonly Row[], starts: readonly Row[]): (column: number) => boolean {
  const isStart = new Set(starts);
  const differs = (first: string, second: string): boolean =>
    first !== second && foldCell(first) !== foldCell(second);
  return (column) =>
    starts.length > 0 &&
    rows.every(
      (row, index) =>
        row.cell(column) !== '' &&
        (index === 0 || isStart.has(row) === differs(row.cell(column), rows[index - 1].cell(column))),
    );
}

/** With no ranks to go by: scores that fall down the table, and rise only after a repeated header or a caption. */
function risesAfterBreaks({ ledger, values, order }: Findings): Row[] {
  const { table, kept, skipped } = ledger;
  const isCaption = ({ cells }: Row): boolean =>
    cells.filter((cell, column) => cell && !table.headings[column].isVerdict).length === 1;
  const captions = [...skipped.keys()].filter(isCaption).map(({ line }) => line);
  const breaks = [...table.grid.repeats, ...captions].sort((a, b) => a - b);
  if (order.role !== 'score' || breaks.length === 0) return [];

  const rises: Row[] = [];
  let next = 0;
  for (const [index, row] of kept.entries()) {
    const passed = next;
    while (next < breaks.length && breaks[next] < row.line) next++;
    if (index === 0 || values[index] <= values[index - 1]) continue;
    if (next === passed) return [];
    rises.push(row);
  }
  return rises;
}
