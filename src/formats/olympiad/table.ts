import { placesByRank, placesByScore } from '../../core/olympiad/places';
import { INVISIBLE } from '../../core/olympiad/province-names';
import { Spellings } from '../../core/olympiad/spellings';
import type { Reading } from '../../input/reading';
import type { Requirement } from '../../input/requirements';
import type { RowFilter } from '../../input/wording';
import { Columns } from '../table/columns';
import { filterRows } from '../table/filter';
import { Ledger } from '../table/ledger';
import { hasLostLetters, LOST_LETTERS } from '../table/lost-letters';
import { findNameColumns, nameAt } from '../table/names';
import { isMissing } from '../table/numbers';
import { readTable, withRoles } from '../table/read-table';
import type { ColumnChoices } from '../table/role';
import { isSummary, looksMerged, type Row } from '../table/rows';
import type { Table } from '../table/table';
import type { Entries } from './entries';
import { Findings } from './findings';
import { chooseOrder, type Order } from './order';
import { NAME_ROLE, OLYMPIAD_ROLE_NAMES, OLYMPIAD_ROLES, type OlympiadRole, PROVINCE_ROLE } from './roles';
import { warnOfOlympiad } from './warnings';

export interface OlympiadTableOptions {
  readonly columns?: ColumnChoices<OlympiadRole> | null;
  readonly where?: readonly RowFilter[] | null;
  readonly skipIncompleteRows?: boolean;
}

/** Fewer words than for a missing number: `NA` is Namibia, and Nan is in Thailand. */
const NO_PROVINCE = /^(?:|#?n\/a|[-–—]+)$/i;

const MERGED_CELLS: Requirement = {
  code: 'MISSING_VALUE',
  required: 'given',
  advice:
    'The likely cause is merged cells, which are saved in their first row only: unmerge them, and fill in every row.',
};
const NOT_A_PROVINCE: Requirement = {
  code: 'AMBIGUOUS_VALUE',
  required: 'the name of a province',
  advice: (wording) =>
    `The row looks like a header or a total: delete it, leave it out${wording.using(['where'])}, or spell the province another way.`,
};

export function readOlympiadTable(text: string, reading: Reading, options: OlympiadTableOptions): Entries {
  const choices = options.columns ?? {};
  const table = filterRows(readTable(text, reading, withRoles(OLYMPIAD_ROLES, choices)), options.where);
  const columns = new Columns(table, OLYMPIAD_ROLE_NAMES, choices);
  const found = columns.require(PROVINCE_ROLE);
  const [province, order] = columns.confirm(found, chooseOrder(columns, found));
  const names = findNameColumns(columns, NAME_ROLE);

  const ledger = new Ledger(table, options.skipIncompleteRows);
  const { provinces, values } = readRows(ledger, province, order, names);
  ledger.close('a summary, not a participant');
  warnOfOlympiad(new Findings(columns, ledger, province, names, order, values));
  return {
    provinces,
    places: order.role === 'score' ? placesByScore(values) : placesByRank(values),
    scores: order.role === 'score' ? values : undefined,
    nameAt: (index) => nameAt(ledger.kept[index], names),
    lineAt: (index) => ledger.kept[index].line,
    origin: { ledger, columns: [columns] },
  };
}

/** Enters each row in the ledger, and returns the province and the score or the rank of those that are kept. */
function readRows(
  ledger: Ledger,
  province: number,
  order: Order,
  names: readonly number[],
): { provinces: Spellings; values: number[] } {
  const { table } = ledger;
  let isMerged: boolean | undefined;
  const provinces = new Spellings();
  const values: number[] = [];
  for (const row of table.rows) {
    // A spelling that has been taken once needs no second check.
    const spelling = row.cell(province);
    let known = provinces.indexOf(spelling);
    const lacksProvince = known === undefined && NO_PROVINCE.test(spelling.replace(INVISIBLE, ''));
    const value = readValue(row, order);
    const lacksValue = value === undefined;
    const isComplete = !lacksProvince && !lacksValue;
    if (isComplete && known === undefined && checkProvince(table, row, province))
      known = provinces.learn(spelling);
    if (typeof value === 'object' && order.role !== 'rows')
      table.report(row, order.column, order.role, value);
    if (isComplete) {
      // 0 stands in for a cell that was reported.
      ledger.keep(row);
      provinces.indexes.push(known ?? 0);
      values.push(typeof value === 'number' ? value : 0);
    } else if (isSummary(nameAt(row, names) ?? '')) {
      ledger.ignore(row);
    } else if (lacksProvince && !ledger.skipsIncomplete && (isMerged ??= looksMerged(table.rows, province))) {
      // Skipping these rows would give a wrong answer, so that is not suggested.
      table.report(row, province, 'province', MERGED_CELLS);
    } else {
      const lacks = [lacksProvince && 'province', lacksValue && order.role].filter(Boolean).join(' and ');
      const column = lacksProvince || order.role === 'rows' ? province : order.column;
      ledger.incomplete(row, { column, name: nameAt(row, names), problem: `lacks ${lacks}` });
    }
  }
  return { provinces, values };
}

/** Undefined where the cell says that there is no value. */
function readValue(row: Row, order: Order): number | Requirement | undefined {
  if (order.role === 'rows') return row.line;
  const cell = row.cell(order.column);
  const value = order.read(cell);
  return typeof value !== 'number' && isMissing(cell) ? undefined : value;
}

/** Reports a cell that cannot be a province's name, and then returns false. */
function checkProvince(table: Table, row: Row, column: number): boolean {
  const cell = row.cell(column);
  const isOtherRow = cell === table.header(column) || isSummary(cell);
  const unmet = hasLostLetters(cell) ? LOST_LETTERS : isOtherRow && NOT_A_PROVINCE;
  if (unmet) table.report(row, column, 'province', unmet);
  return !unmet;
}
