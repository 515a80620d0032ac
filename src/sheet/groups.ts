import { counted, grouped } from '../input/phrases';
import type { Reading } from '../input/reading';
import { argumentFault } from '../input/requirements';
import { partition } from './collections';
import { type Column, listColumns } from './column';
import { namedColumn } from './named-column';
import { foldCell } from './numbers';
import type { Row } from './rows';
import type { Sheet } from './sheet';

export const MOST_GROUP_COLUMNS = 5;
export const MOST_GROUPS = 10_000;

/** The columns to group by. One that cannot be found ends the reading. */
export function findGroupColumns(sheet: Sheet, groupBy: readonly string[], reading: Reading): Column[] {
  if (groupBy.length === 0 || groupBy.length > MOST_GROUP_COLUMNS) {
    const requirement = { code: 'WRONG_COUNT', required: `1 to ${MOST_GROUP_COLUMNS} columns` } as const;
    reading.fail(argumentFault(['groupBy'], requirement, grouped(groupBy.length)));
  }
  const columns = groupBy.flatMap(
    (name, index) => namedColumn(sheet, reading, name, ['groupBy', index], 'group') ?? [],
  );
  if (columns.length < groupBy.length) throw reading.issues.toError();
  return columns;
}

/** The rows that have each combination of values, in order of first appearance. Values compare as in a filter. */
export function groupRows(rows: readonly Row[], columns: readonly Column[], reading: Reading): Row[][] {
  // A folded cell holds no line break.
  const keyOf = columns
    .map((column) => column.reader(foldCell))
    .reduce((left, right) => (row) => `${left(row)}\n${right(row)}`);
  const groups = partition(rows, keyOf);
  if (groups.length <= MOST_GROUPS) return groups;
  return reading.fail({
    code: 'OUT_OF_RANGE',
    path: ['groupBy'],
    text: (wording) =>
      `A table may have ${counted(MOST_GROUPS, 'group')}, got ${grouped(groups.length)} by ${listColumns(columns)}. ` +
      `Group by columns with fewer values, or keep fewer rows${wording.using(['where'])}.`,
  });
}
