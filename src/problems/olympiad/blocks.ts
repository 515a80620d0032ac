import { countBelow } from '../../core/olympiad/sorted';
import type { Column } from '../../table/column';
import { foldCell } from '../../table/numbers';
import type { Row } from '../../table/rows';
import { restartsOf } from './ranks';
import type { Contest } from './results';

/** The rows at which the table starts again from the best. A block for each province does not count. */
export function blockStarts(contest: Contest): Row[] {
  const { ledger, rankings, province, order } = contest;
  const restarts = rankings.map(({ ranked }) => restartsOf(ranked));
  if (restarts.some((rows) => rows.length === 0)) return [];
  const starts = restarts.at(0) ?? risesAfterBreaks(contest);
  return order.role === 'score' && followsBlocks(ledger.kept, starts)(province) ? [] : starts;
}

/** Tests whether a column changes where the blocks start and nowhere else, whatever its header. */
export function followsBlocks(rows: readonly Row[], starts: readonly Row[]): (column: Column) => boolean {
  const isStart = new Set(starts);
  const differs = (first: string, second: string): boolean =>
    first !== second && foldCell(first) !== foldCell(second);
  return (column) =>
    starts.length > 0 &&
    rows.every(
      (row, index) =>
        column.cell(row) !== '' &&
        (index === 0 || isStart.has(row) === differs(column.cell(row), column.cell(rows[index - 1]))),
    );
}

/** With no ranks to go by: scores that fall down the table, and rise only after a repeated header or a caption. */
function risesAfterBreaks({ view: { table }, ledger: { kept, skipped }, values, order }: Contest): Row[] {
  if (order.role !== 'score') return [];
  const isCaption = ({ cells }: Row): boolean =>
    cells.filter((cell, index) => cell && !table.columns[index].heading.isVerdict).length === 1;
  const captions = Float64Array.from([...skipped.keys()].filter(isCaption), ({ line }) => line);
  const breaksAbove = ({ line }: Row): number => countBelow(table.repeats, line) + countBelow(captions, line);

  const rises: Row[] = [];
  for (let index = 1; index < kept.length; index++) {
    if (values[index] <= values[index - 1]) continue;
    if (breaksAbove(kept[index]) === breaksAbove(kept[index - 1])) return [];
    rises.push(kept[index]);
  }
  return rises;
}
