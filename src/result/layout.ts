import { VERDICT_MARK } from '../files/result/marks';
import { optionHeaders, type RecordedOptions } from '../files/result/options';
import type { RowFilter } from '../diagnostics/wording';
import type { Column } from '../table/column';
import type { Filter } from '../table/filter';
import type { Origin } from '../table/origin';
import { headingsOf } from '../table/parse/two-row-header';
import { Row } from '../table/rows';
import { Sheet } from '../table/sheet';
import type { ResultColumns } from './columns';
import { copiedColumns, usedColumns } from './copied';

/** A result file has, from the left: the user's own columns, borrowed ones, the verdicts, carried ones and the options. */
export interface Layout {
  readonly headerRows: readonly (readonly string[])[];
  /** Columns of an earlier result that this one depends on, as when its rows were filtered by category. */
  readonly carried: readonly Column[];
  readonly optionCount: number;
}

export function layOut(origin: Origin, result: ResultColumns): Layout {
  const { binding } = origin.ledger;
  const { sheet } = binding;
  const [used, own] = [usedColumns(binding), copiedColumns(binding)];
  const carried = sheet.verdictColumns.filter((column) => used.has(column));
  const borrowed = result.borrowed?.map(({ column }) => column) ?? [];
  const verdicts = verdictHeaders(result);
  const added = [
    ...borrowed.map(({ header }) => header),
    ...verdicts,
    ...carried.map(({ header }) => `Earlier ${header.slice(0, -VERDICT_MARK.length)}`),
  ];
  const columns = [...own, ...borrowed, ...verdicts.map(() => undefined), ...carried];
  const rows = (result.header ? [result.header] : sheet.frame.headerRows).map((row) => [
    ...own.map((column) => column.cell(row)),
    ...added,
  ]);

  // A column that is read keeps its header, so that it is found again.
  const isRead = (at: number): number => Number(binding.roleOf(columns[at]) !== undefined);
  const endings = endingsOf(
    sheetOf(sheet, rows).columns.map(({ header }) => header),
    [...columns.keys()].sort((a, b) => isRead(b) - isRead(a)),
  );
  endings.forEach((ending, at) => {
    const lowest = rows.findLast((cells) => cells[at]);
    if (lowest) lowest[at] += ending;
  });

  const written = sheetOf(sheet, rows);
  const reference = (column: Column): string => written.reference(written.columns[columns.indexOf(column)]);
  const options = optionHeaders({ ...result.options, ...tableOptions(origin, result, reference) });
  return { headerRows: rows.map((cells) => [...cells, ...options]), carried, optionCount: options.length };
}

export function verdictHeaders({ verdicts, details }: ResultColumns): string[] {
  return distinct([...verdicts.headers, ...(details?.headers ?? [])]).map((header) => header + VERDICT_MARK);
}

export function distinct(headers: readonly string[]): string[] {
  return endingsOf(headers).map((ending, at) => headers[at] + ending);
}

/** What to add to each header so that no two are alike: " (2)" and so on. @param order Who may keep theirs, first. */
function endingsOf(headers: readonly string[], order: Iterable<number> = headers.keys()): string[] {
  const keys = headers.map((header) => header.toLowerCase());
  const taken = new Set(keys);
  const counts = new Map<string, number>();
  const endings = keys.map(() => '');
  for (const at of order) {
    let count = (counts.get(keys[at]) ?? 0) + 1;
    while (count > 1 && taken.has(`${keys[at]} (${count})`)) count++;
    counts.set(keys[at], count);
    if (count > 1 && keys[at] !== '') endings[at] = ` (${count})`;
  }
  return endings;
}

/** The header as it will be read. */
function sheetOf({ frame, diagnostics }: Sheet, rows: readonly (readonly string[])[]): Sheet {
  const headerRows = rows.map((cells, index) => Row.of(index + 1, cells));
  return new Sheet({ ...frame, headerRows }, headingsOf(headerRows, rows[0].length), [], diagnostics);
}

function tableOptions(
  { ledger: { binding }, joined }: Origin,
  { borrowed = [] }: ResultColumns,
  reference: (column: Column) => string,
): RecordedOptions {
  const roles = [
    ...binding.choices,
    ...borrowed.flatMap(({ role, column }) => (role ? [[role, column] as const] : [])),
  ];
  return {
    columns: Object.fromEntries(roles.map(([role, column]) => [role, reference(column)])),
    where: asArguments(binding.table.filters, reference),
    groupBy: binding.table.groupBy.map(reference),
    joinWhere: joined && asArguments(joined.table.filters, (column) => joined.sheet.reference(column)),
  };
}

function asArguments(filters: readonly Filter[], reference: (column: Column) => string): RowFilter[] {
  return filters.map(({ column, keeps, values }) => ({
    column: reference(column),
    [keeps ? 'is' : 'isNot']: values,
  }));
}
