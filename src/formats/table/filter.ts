import { foldName } from '../../core/olympiad/province-names';
import type { Path } from '../../input/issues';
import { InputNoticeCode, type Remark } from '../../input/notices';
import { counted, grouped, listed, quote } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import { argumentIssue } from '../../input/requirements';
import type { RowFilter } from '../../input/wording';
import { findColumns, listHeaders } from './find-column';
import { TWO_WAYS } from './numbers';
import { looksMerged } from './rows';
import { Table } from './table';

/** Each filter reads a whole column, so their number is bounded. */
const MOST_FILTERS = 20;
const NUMBER = /^(-?)0*([1-9]\d*|0)(?:[.,](\d*[1-9])?0*)?$/;
const LONGEST_NUMBER = 40;

/** The form in which cells are equal: that of province names, with `9`, `09` and `9.0` as one. */
export function foldCell(cell: string): string {
  const text = foldName(cell);
  const number = text.length <= LONGEST_NUMBER && !TWO_WAYS.test(text) && NUMBER.exec(text);
  return number ? `${number[1]}${number[2]}${number[3] ? `.${number[3]}` : ''}` : text;
}

/** One filter, bound to its column. */
class ColumnFilter {
  readonly values: readonly string[];
  readonly keepsListed: boolean;
  private readonly listed: ReadonlySet<string>;
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    readonly column: number,
    { is, isNot }: RowFilter,
  ) {
    this.values = is ?? isNot ?? [];
    this.keepsListed = is != null;
    this.listed = new Set(this.values.map(foldCell));
  }

  passes(cell: string): boolean {
    let verdict = this.verdicts.get(cell);
    if (verdict === undefined)
      this.verdicts.set(cell, (verdict = this.listed.has(foldCell(cell)) === this.keepsListed));
    return verdict;
  }
}

/** The table with only the rows that pass every filter. A filter that cannot be applied ends the reading. */
export function filterRows(table: Table, where: readonly RowFilter[] | null | undefined): Table {
  if (!where?.length) return table;
  const { reading } = table;
  const path = reading.path('where');
  if (where.length > MOST_FILTERS) {
    const requirement = { code: 'OUT_OF_RANGE', required: `at most ${MOST_FILTERS} filters` } as const;
    reading.issues.fail(argumentIssue(reading.wording, path, requirement, grouped(where.length)));
  }
  const filters = where.flatMap((filter, index) => bind(table, filter, [...path, index]) ?? []);
  if (filters.length < where.length) throw reading.issues.toError();

  const rows = table.rows.filter((row) => filters.every((each) => each.passes(row.cell(each.column))));
  reading.inform(() => ({
    code: InputNoticeCode.ROWS_FILTERED,
    column: filters[0].column,
    path,
    text: `Kept ${grouped(rows.length)} of ${counted(table.rows.length, 'row')}, by ${listed(filters, ({ column }) => table.describe(column))}.`,
  }));
  for (const filter of filters.filter(({ keepsListed }) => keepsListed && rows.length > 0))
    reading.warn(() => absentValues(table, filter) ?? mergedColumn(table, filter));
  return new Table(table.grid, reading, rows);
}

function bind(table: Table, filter: RowFilter, path: Path): ColumnFilter | undefined {
  if (!hasOneList(table.reading, filter, path)) return undefined;
  const found = findColumns(table, filter.column);
  if (found.length === 1) return new ColumnFilter(found[0], filter);

  const [code, options, problem] =
    found.length === 0
      ? ([
          'MISSING_COLUMN',
          table.ownColumns,
          `there is no column ${quote(filter.column)} to filter by; ${listHeaders(table)}`,
        ] as const)
      : ([
          'AMBIGUOUS_COLUMN',
          found,
          `a filter must have one column, got ${listed(found, (column) => table.describe(column))}`,
        ] as const);
  table.reportChoice(
    code,
    [...path, 'column'],
    (wording) => `${problem}. Name it by its header or its position${wording.using([...path, 'column'])}.`,
    options,
  );
  return undefined;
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

/** A mistyped value would drop its rows unseen, while the filter's other values keep the table from being empty. */
function absentValues(table: Table, { column, values }: ColumnFilter): Remark | undefined {
  const present = new Set([...new Set(table.rows.map((row) => row.cell(column)))].map(foldCell));
  const absent = values.filter((value) => !present.has(foldCell(value)));
  if (absent.length === 0) return undefined;
  const text = `No row has ${listed(absent, quote, 8, 'or')} in ${table.describe(column)}. Check the filter's spelling.`;
  return { code: InputNoticeCode.ROWS_FILTERED, column, path: table.reading.path('where'), text };
}

function mergedColumn(table: Table, filter: ColumnFilter): Remark | undefined {
  const { column } = filter;
  if (filter.passes('') || !looksMerged(table.rows, column)) return undefined;
  const text =
    `The filter kept only the first row of each block in ${table.describe(column)}, which seems to have merged cells. ` +
    'Unmerge them, and fill in every row.';
  return { code: InputNoticeCode.ROWS_FILTERED, column, path: table.reading.path('where'), text };
}
