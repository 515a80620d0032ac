import { memoized } from '../diagnostics/collections';
import type { Finding } from '../diagnostics/finding';
import { counted, grouped, listed, quote } from '../diagnostics/phrases';
import { filtering } from './choices';
import type { Column } from './column';
import { type Filter, filterOf, foldedCells } from './filter';
import { foldCell } from './numbers';
import type { Row } from './rows';
import type { View } from './view';

/** Says how many rows the filters kept, and asks about one that may have kept or dropped too many. */
export function checkFilters(view: View): void {
  const { table, filters, rows, reading } = view;
  if (filters.length === 0) return;
  const path = reading.path('where');
  reading.inform(() => ({
    code: 'ROWS_FILTERED',
    at: { column: filters[0].column.index + 1 },
    path,
    text: `Kept ${grouped(rows.length)} of ${counted(table.rows.length, 'row')}: those where ${listed(filters, describeFilter)}.`,
  }));

  const cellsOf = memoized((column: Column) => new Set(table.rows.map(foldedCells(column))));
  for (const filter of filters) {
    reading.ask(() => {
      const absent = filter.values.filter((value) => !cellsOf(filter.column).has(foldCell(value)));
      // A result file lacks the rows that its own filters left out.
      const unknown = absent.filter((value) => !table.records(value));
      const doubt =
        absent.length > 0 && unknown.length === 0 && filter.keeps
          ? rewrittenValues(view, filter, absent)
          : rows.length > 0 && (absentValues(filter, unknown) ?? mergedColumn(view, filter));
      return doubt ? { ...doubt, at: table.at(filter.column), path } : undefined;
    });
  }
}

function describeFilter({ column, keeps, values }: Filter): string {
  const cells = listed(values, (value) => (value ? quote(value) : 'empty'), 8, 'or');
  return `${column.label} is ${keeps ? '' : 'not '}${cells || 'in an empty list'}`;
}

/** A mistyped value would drop its rows unseen, or keep them. */
function absentValues({ column }: Filter, absent: readonly string[]): Finding | undefined {
  if (absent.length === 0) return undefined;
  const text = `No row has ${listed(absent, quote, 8, 'or')} in ${column.label}. Check the filter's spelling.`;
  return { code: 'UNMATCHED_FILTER', text, ifAccepted: 'The filter is right' };
}

/** A spreadsheet rewrites dates and times in the cells of a result file, but not in the filter that it records. */
function rewrittenValues(view: View, filter: Filter, absent: readonly string[]): Finding | undefined {
  const { column, passes } = filter;
  const isJudged = (row: Row): boolean => view.table.markOf(row) !== '';
  const lost = view.table.rows.filter((row) => !passes(row) && isJudged(row));
  if (lost.length === 0 || !absent.some((value) => /\d/.test(value))) return undefined;
  const cells = column.distinct(lost);
  const text =
    `No row has ${listed(absent, quote, 8, 'or')} in ${column.label} any more, and the file's own filter drops ` +
    `${counted(lost.length, 'row')} with ${listed(cells, quote, 8, 'or')}. A spreadsheet may have rewritten those cells.`;
  const wanted = view.table.rows.filter((row) => passes(row) || isJudged(row));
  return {
    code: 'UNMATCHED_FILTER',
    text,
    choices: () => filtering(view, 'Keep those too', filterOf(column, column.values(wanted), true), filter),
    ifAccepted: 'Leave those out',
  };
}

function mergedColumn({ table }: View, { column, keeps, values }: Filter): Finding | undefined {
  if (!keeps || values.map(foldCell).includes('') || !column.looksMerged(table.rows)) return undefined;
  const text =
    `The filter keeps only the first row of each block in ${column.label}, which seems to have merged cells. ` +
    'Unmerge them, and fill in every row.';
  return { code: 'MERGED_CELLS', text, ifAccepted: 'The empty cells are meant to be empty' };
}
