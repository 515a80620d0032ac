import { counted, grouped } from '../diagnostics/phrases';
import type { Reading } from '../diagnostics/reading';
import { argumentFault } from '../diagnostics/requirements';
import { numbering, once, partition } from '../diagnostics/collections';
import { type Column, listColumns } from './column';
import { namedColumn } from './named-column';
import { foldCell } from './numbers';
import type { Row } from './rows';
import type { Table } from './table';

export const MOST_GROUP_COLUMNS = 5;
export const MOST_GROUPS = 10_000;

/** Rows in the sets that are judged apart. */
export interface Grouping {
  /** The first row of each group, in order. */
  readonly firsts: readonly Row[];
  /** For each row, the index of its group. */
  readonly groupOf: Int32Array;
  /** Each group's rows. Few tables need them listed. */
  readonly rowsOfEach: () => readonly (readonly Row[])[];
}

/** The columns to group by. One that cannot be found ends the reading. */
export function findGroupColumns(table: Table, groupBy: readonly string[], reading: Reading): Column[] {
  if (groupBy.length === 0 || groupBy.length > MOST_GROUP_COLUMNS) {
    const requirement = { code: 'WRONG_COUNT', required: `1 to ${MOST_GROUP_COLUMNS} columns` } as const;
    reading.fail(argumentFault(['groupBy'], requirement, grouped(groupBy.length)));
  }
  const columns = groupBy.flatMap(
    (name, index) => namedColumn(table, reading, name, ['groupBy', index], 'group') ?? [],
  );
  if (columns.length < groupBy.length) throw reading.issues.toError();
  return columns;
}

/** A group for each combination of values, which compare as in a filter. With no columns, all rows are one group. */
export function groupRows(rows: readonly Row[], columns: readonly Column[], reading: Reading): Grouping {
  const groupOf = new Int32Array(rows.length);
  if (columns.length === 0) return { firsts: rows.slice(0, 1), groupOf, rowsOfEach: () => [rows] };
  // Each further column divides the groups that those before it made.
  const numberOf = columns
    .map((column) => {
      const valueNumber = numbering();
      return column.reader((cell) => valueNumber(foldCell(cell)));
    })
    .reduce((before, own) => {
      const pairNumber = numbering();
      return (row) => pairNumber(before(row) * rows.length + own(row));
    });
  const firsts: Row[] = [];
  for (let at = 0; at < rows.length; at++)
    if ((groupOf[at] = numberOf(rows[at])) === firsts.length) firsts.push(rows[at]);
  if (firsts.length <= MOST_GROUPS)
    return { firsts, groupOf, rowsOfEach: once(() => partition(rows, numberOf)) };
  return reading.fail({
    code: 'OUT_OF_RANGE',
    path: ['groupBy'],
    text:
      `A table may have ${counted(MOST_GROUPS, 'group')}, got ${grouped(firsts.length)} by ${listColumns(columns)}. ` +
      'Group by columns with fewer values, or keep fewer rows.',
  });
}
