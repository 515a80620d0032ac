import type { Reading } from '../diagnostics/reading';
import type { RowFilter } from '../diagnostics/wording';
import type { Column } from './column';
import { reportSheet } from './diagnostics';
import { type Filter, filterRows, findFilters } from './filter';
import { findGroupColumns, type Grouping, groupRows } from './groups';
import { readSheet, type TableKind } from './parse/read-sheet';
import type { Row } from './rows';
import { Sheet } from './sheet';

export interface FilterOptions {
  readonly where?: readonly RowFilter[] | null;
}

export interface GroupOptions {
  readonly groupBy: readonly string[];
}

/** How a request picks and divides a table's rows. */
export type RowOptions = FilterOptions & Partial<GroupOptions>;

/** A sheet as one request asks about it. */
export interface Table extends Grouping {
  readonly sheet: Sheet;
  readonly filters: readonly Filter[];
  /** Those that pass the filters. */
  readonly rows: readonly Row[];
  /** Empty where the rows are judged as one. */
  readonly groupBy: readonly Column[];
  /** The columns that the request holds to one value within each group. They pick a contest, and are no part of one. */
  readonly keys: readonly Column[];
}

/** Parses a text, and filters and groups its rows. */
export function openTable(text: string, kind: TableKind, options: RowOptions, reading: Reading): Table {
  const sheet = readSheet(text, kind, reading.limit);
  if (!(sheet instanceof Sheet)) return reading.fail(sheet);
  reportSheet(sheet, reading);

  const filters = findFilters(sheet, options.where ?? [], reading);
  const rows = filterRows(sheet, filters, reading);
  const groupBy = options.groupBy ? findGroupColumns(sheet, options.groupBy, reading) : [];
  const fixed = filters
    .filter(({ keeps, values }) => keeps && values.length === 1)
    .map(({ column }) => column);
  return {
    sheet,
    filters,
    rows,
    groupBy,
    ...groupRows(rows, groupBy, reading),
    keys: [...fixed, ...groupBy],
  };
}
