import { Spellings } from '../../core/olympiad/spellings';
import { INVISIBLE } from '../../input/folding';
import type { Reading } from '../../input/reading';
import type { Requirement } from '../../input/requirements';
import { Binding } from '../../sheet/binding';
import { once } from '../../sheet/collections';
import { Ledger } from '../../sheet/ledger';
import { hasLostLetters, LOST_LETTERS } from '../../sheet/lost-letters';
import { findNameColumns, nameAt } from '../../sheet/names';
import { isMissing } from '../../sheet/numbers';
import { withRoles } from '../../sheet/parse/read-sheet';
import type { ColumnChoices } from '../../sheet/role';
import { isSummary, type Row } from '../../sheet/rows';
import { openTable, type FilterOptions } from '../../sheet/table';
import { warnOfGroups } from '../several-contests';
import { cluesOf } from './clues';
import { chooseOrder, type Order } from './order';
import type { OlympiadColumns, Results } from './results';
import { NAME_ROLE, OLYMPIAD_ROLE_NAMES, OLYMPIAD_ROLES, type OlympiadRole, PROVINCE_ROLE } from './roles';
import { warnOfTable } from './table-warnings';

export interface OlympiadTableOptions extends FilterOptions {
  readonly columns?: ColumnChoices<OlympiadRole> | null;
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

/** Reads and checks every row that passes the filters. Nothing is ranked yet. */
export function readOlympiadTable(text: string, reading: Reading, options: OlympiadTableOptions): Results {
  const table = openTable(text, withRoles(OLYMPIAD_ROLES, options.columns), options, reading);
  const binding = new Binding(table, reading, OLYMPIAD_ROLE_NAMES, options.columns);
  const found = binding.require(PROVINCE_ROLE);
  const [province, order] = binding.confirm(found, chooseOrder(binding, found));
  const names = findNameColumns(binding, NAME_ROLE);

  const ledger = new Ledger(binding, options.skipIncompleteRows);
  const results = readRows(
    { binding, province, order, names, findClues: once(() => cluesOf(binding)) },
    ledger,
  );
  ledger.close('a summary, not a participant');
  warnOfGroups(ledger);
  warnOfTable(results);
  return results;
}

/** Enters each row in the ledger, and reads the province and the score or the rank of those that are kept. */
function readRows(columns: OlympiadColumns, ledger: Ledger): Results {
  const { binding, province, order, names } = columns;
  let isMerged: boolean | undefined;
  const provinces = new Spellings();
  const values: number[] = [];
  for (const row of ledger.rows) {
    // A spelling that has been taken once needs no second check.
    const spelling = province.cell(row);
    let known = provinces.indexOf(spelling);
    const lacksProvince = known === undefined && NO_PROVINCE.test(spelling.replace(INVISIBLE, ''));
    const value = readValue(row, order);
    const lacksValue = value === undefined;
    const isComplete = !lacksProvince && !lacksValue;
    if (isComplete && known === undefined && checkProvince(columns, row)) known = provinces.learn(spelling);
    if (typeof value === 'object' && order.role !== 'rows')
      binding.report(row, order.column, order.role, value);
    if (isComplete) {
      // 0 stands in for a cell that was reported.
      ledger.keep(row);
      provinces.indexes.push(known ?? 0);
      values.push(typeof value === 'number' ? value : 0);
    } else if (isSummary(nameAt(row, names) ?? '')) {
      ledger.ignore(row);
    } else if (lacksProvince && !ledger.skipsIncomplete && (isMerged ??= province.looksMerged(ledger.rows))) {
      // Skipping these rows would give a wrong answer, so that is not suggested.
      binding.report(row, province, 'province', MERGED_CELLS);
    } else {
      const lacks = [lacksProvince && 'province', lacksValue && order.role].filter(Boolean).join(' and ');
      const column = lacksProvince || order.role === 'rows' ? province : order.column;
      ledger.incomplete(row, { column, name: nameAt(row, names), problem: `lacks ${lacks}` });
    }
  }
  return { ...columns, ledger, provinces, values };
}

/** Undefined where the cell says that there is no value. */
function readValue(row: Row, order: Order): number | Requirement | undefined {
  if (order.role === 'rows') return row.line;
  const cell = order.column.cell(row);
  const value = order.read(cell);
  return typeof value !== 'number' && isMissing(cell) ? undefined : value;
}

/** Reports a cell that cannot be a province's name, and then returns false. */
function checkProvince({ binding, province }: OlympiadColumns, row: Row): boolean {
  const cell = province.cell(row);
  const isOtherRow = cell === province.header || isSummary(cell);
  const unmet = hasLostLetters(cell) ? LOST_LETTERS : isOtherRow && NOT_A_PROVINCE;
  if (unmet) binding.report(row, province, 'province', unmet);
  return !unmet;
}
