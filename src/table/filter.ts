import { InputNoticeCode, type Remark } from '../diagnostics/notices';
import { counted, grouped, listed, quote } from '../diagnostics/phrases';
import type { Reading } from '../diagnostics/reading';
import { argumentFault } from '../diagnostics/requirements';
import type { Path, RowFilter } from '../diagnostics/wording';
import { type Column, listColumns } from './column';
import { namedColumn } from './named-column';
import { foldCell } from './numbers';
import type { Row } from './rows';
import type { Sheet } from './sheet';

/** Each filter reads a whole column, so their number is bounded. */
const MOST_FILTERS = 20;
const code = InputNoticeCode.ROWS_FILTERED;

/** One filter, with its column found. */
export interface Filter {
  readonly column: Column;
  readonly values: readonly string[];
  /** Whether the rows with those values are kept, or left out. */
  readonly keeps: boolean;
  /** Whether the table is a result file that records it, and so lacks the rows that it left out. */
  readonly isRecorded: boolean;
  readonly passes: (row: Row) => boolean;
}

/** A filter that cannot be applied ends the reading. */
export function findFilters(sheet: Sheet, where: readonly RowFilter[], reading: Reading): Filter[] {
  const path = reading.path('where');
  if (where.length > MOST_FILTERS) {
    const requirement = { code: 'OUT_OF_RANGE', required: `at most ${MOST_FILTERS} filters` } as const;
    reading.fail(argumentFault(path, requirement, grouped(where.length)));
  }
  const filters = where.flatMap((filter, index) => {
    if (!hasOneList(reading, filter, [...path, index])) return [];
    const [values, keeps] = [filter.is ?? filter.isNot ?? [], filter.is != null];
    const column = namedColumn(sheet, reading, filter.column, [...path, index, 'column'], 'filter');
    return column ? filterOf(sheet, column, values, keeps) : [];
  });
  if (filters.length < where.length) throw reading.issues.toError();
  return filters;
}

function filterOf(sheet: Sheet, column: Column, values: readonly string[], keeps: boolean): Filter {
  const folded = new Set(values.map(foldCell));
  const matches = column.reader((cell) => folded.has(foldCell(cell)) === keeps);
  const wanted = JSON.stringify(values);
  const isRecorded = (sheet.recorded.options.where ?? []).some(
    ({ is, isNot, ...filter }) =>
      JSON.stringify(keeps ? is : isNot) === wanted && sheet.find(filter.column).includes(column),
  );
  // A result file's rows passed its own filter, also where a spreadsheet has since rewritten the dates that it names.
  const isRewritten = isRecorded && keeps && absentValues(sheet.rows, column, values) !== undefined;
  const passes = isRewritten ? (row: Row) => sheet.markOf(row) !== '' || matches(row) : matches;
  return { column, values, keeps, isRecorded, passes };
}

/** The rows that pass every filter. */
export function filterRows({ rows }: Sheet, filters: readonly Filter[], reading: Reading): readonly Row[] {
  if (filters.length === 0) return rows;
  const path = reading.path('where');
  const kept = rows.filter((row) => filters.every(({ passes }) => passes(row)));
  const columns = filters.map(({ column }) => column);
  const text = `Kept ${grouped(kept.length)} of ${counted(rows.length, 'row')}, by ${listColumns(columns)}.`;
  reading.inform(() => ({ code, column: columns[0], path, text }));
  for (const { column, values, keeps, isRecorded } of filters) {
    if (kept.length === 0 || isRecorded) continue;
    reading.warn((): Remark | undefined => {
      const doubt = absentValues(rows, column, values) ?? (keeps && mergedColumn(rows, column, values));
      return doubt ? { code, column, path, text: doubt } : undefined;
    });
  }
  return kept;
}

function hasOneList({ issues, wording }: Reading, { is, isNot }: RowFilter, path: Path): boolean {
  if ((is == null) !== (isNot == null)) return true;
  const got = is == null ? 'neither' : 'both';
  issues.add(() => ({
    code: 'CONFLICTING_ARGUMENTS',
    message: `${wording.argument(path)} must have exactly one of is and isNot, got ${got}.`,
    summary: `A filter must either keep some values or leave some out, got ${got}.`,
    path,
  }));
  return false;
}

/** A mistyped value would drop its rows unseen, or keep them. */
function absentValues(rows: readonly Row[], column: Column, values: readonly string[]): string | undefined {
  const present = new Set(rows.map(column.reader(foldCell)));
  const absent = values.filter((value) => !present.has(foldCell(value)));
  if (absent.length === 0) return undefined;
  return `No row has ${listed(absent, quote, 8, 'or')} in ${column.label}. Check the filter's spelling.`;
}

function mergedColumn(rows: readonly Row[], column: Column, values: readonly string[]): string | undefined {
  if (values.map(foldCell).includes('') || !column.looksMerged(rows)) return undefined;
  return (
    `The filter kept only the first row of each block in ${column.label}, which seems to have merged cells. ` +
    'Unmerge them, and fill in every row.'
  );
}
