import { UNCALCULATED } from '../files/marks';
import type { ColumnCandidate } from '../diagnostics/issues';
import { quote, shorten } from '../diagnostics/phrases';
import type { Reading } from '../diagnostics/reading';
import { valueFault } from '../diagnostics/requirements';
import type { Path } from '../diagnostics/paths';
import { type Column, listColumns } from './column';
import type { Table } from './table';
import { NOT_CALCULATED } from './spoilt-cells';

const MOST_CANDIDATES = 30;

/** The one column that the argument at `path` names. Undefined once an issue says why there is none. */
export function namedColumn(
  table: Table,
  reading: Reading,
  reference: string,
  path: Path,
  purpose: 'filter' | 'group',
): Column | undefined {
  const found = table.find(reference);
  if (found.length === 1) {
    const [column] = found;
    const row = table.rows.find((each) => column.cell(each) === UNCALCULATED);
    if (!row) return column;
    return reading.fail(
      valueFault(column.position(row), `a cell to ${purpose} by`, NOT_CALCULATED, quote(UNCALCULATED)),
    );
  }
  const isMissing = found.length === 0;
  const problem = isMissing
    ? `there is no column ${quote(reference)} to ${purpose} by; ${table.listHeaders()}`
    : `${quote(reference)} must be one column to ${purpose} by, got ${listColumns(found)}`;
  const advice = table.records(reference)
    ? 'This result file records an option that names it, so put its headers back as they were.'
    : 'Name it by its header or its position.';
  reading.report(() => ({
    code: isMissing ? 'MISSING_COLUMN' : 'AMBIGUOUS_COLUMN',
    at: table.at(),
    text: `${problem}. ${advice}`,
    path,
    candidates: candidatesOf(isMissing ? table.ownColumns : found),
  }));
  return undefined;
}

/** The columns that an issue offers to pick from. */
export function candidatesOf(columns: readonly Column[]): ColumnCandidate[] {
  return columns
    .slice(0, MOST_CANDIDATES)
    .map(({ index, header }) => ({ column: index + 1, header: shorten(header) }));
}
