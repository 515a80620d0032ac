import { oncePer, partition } from '../diagnostics/collections';
import { dottedPath, type Path } from '../diagnostics/paths';
import { grouped, quote } from '../diagnostics/phrases';
import type { Reading } from '../diagnostics/reading';
import { argumentFault } from '../diagnostics/requirements';
import type { RowFilter } from '../options/table-options';
import type { Column } from './column';
import { namedColumn } from './named-column';
import { foldCell } from './numbers';
import type { Row } from './rows';
import type { Table } from './table';

/** Each filter reads a whole column, so their number is bounded. */
export const MOST_FILTERS = 20;
const COMPARISON = /[<>≤≥]/;

/** One filter, with its column found. */
export interface Filter {
  readonly column: Column;
  readonly values: readonly string[];
  /** Whether the rows with those values are kept, or left out. */
  readonly keeps: boolean;
  /** Tests a cell that is already folded. */
  readonly admits: (cell: string) => boolean;
  readonly passes: (row: Row) => boolean;
}

/** A column's cells as filters compare them. Each is folded once, however many filters name the column. */
export const foldedCells = oncePer((column: Column) => column.reader(foldCell));

/** A filter that cannot be applied ends the reading. */
export function findFilters(table: Table, where: readonly RowFilter[], reading: Reading): Filter[] {
  const path = reading.path('where');
  if (where.length > MOST_FILTERS) {
    const requirement = { code: 'OUT_OF_RANGE', required: `at most ${MOST_FILTERS} filters` } as const;
    reading.fail(argumentFault(path, requirement, grouped(where.length)));
  }
  const filters = where.flatMap((filter, index) => {
    if (!hasOneList(reading, filter, [...path, index])) return [];
    const [values, keeps] = [filter.is ?? filter.isNot ?? [], filter.is != null];
    if (refuseComparison(table, reading, filter.column, values, [...path, index])) return [];
    const column = namedColumn(table, reading, filter.column, [...path, index, 'column'], 'filter');
    return column ? filterOf(column, values, keeps) : [];
  });
  if (filters.length < where.length) throw reading.issues.toError();
  return filters;
}

export function filterOf(column: Column, values: readonly string[], keeps: boolean): Filter {
  const folded = new Set(values.map(foldCell));
  const cellOf = foldedCells(column);
  const admits = (cell: string): boolean => folded.has(cell) === keeps;
  return { column, values, keeps, admits, passes: (row) => admits(cellOf(row)) };
}

/** The rows that pass every filter. A column is read once, however many filters name it. */
export function passing(rows: readonly Row[], filters: readonly Filter[]): readonly Row[] {
  return partition(filters, ({ column }) => column).reduce((left, same) => {
    const cellOf = foldedCells(same[0].column);
    return left.filter((row) => {
      const cell = cellOf(row);
      return same.every(({ admits }) => admits(cell));
    });
  }, rows);
}

/** A filter as an argument gives it. */
export function asArgument({ values, keeps }: Filter, column: string): RowFilter {
  return { column, [keeps ? 'is' : 'isNot']: values };
}

/** `Score>=74` would be read as the header "Score>", which is found like any other spelling, and the value 74. */
function refuseComparison(
  table: Table,
  reading: Reading,
  reference: string,
  values: readonly string[],
  path: Path,
): boolean {
  const column = table.find(reference).at(0);
  const isComparison = COMPARISON.test(reference)
    ? column?.header !== reference.trim()
    : values.some((value) => /^[<>≤≥]=? ?-?\d/.test(value)) &&
      !table.rows.some((row) => COMPARISON.test(column?.cell(row) ?? ''));
  const text = `A filter cannot compare with < or >, got that for ${quote(reference)}. List the values to keep or to leave out.`;
  if (isComparison) reading.report(() => ({ code: 'NOT_SUPPORTED', text, path }));
  return isComparison;
}

function hasOneList(reading: Reading, { is, isNot }: RowFilter, path: Path): boolean {
  if ((is == null) !== (isNot == null)) return true;
  const got = is == null ? 'neither' : 'both';
  reading.report(() => ({
    code: 'CONFLICTING_ARGUMENTS',
    message: `${dottedPath(path)} must have exactly one of is and isNot, got ${got}.`,
    text: `A filter must either keep some values or leave some out, got ${got}.`,
    path,
  }));
  return false;
}
