import type { Result } from '../../core/olympiad/rank-results';
import type { Reading } from '../../input/reading';
import type { Requirement } from '../../input/requirements';
import { Columns } from '../table/columns';
import { scoreByRoles } from '../table/header-score';
import type { ColumnChoices } from '../table/role';
import { cellAt, isSummary } from '../table/rows';
import { Table } from '../table/table';
import { OLYMPIAD_ROLES, type OlympiadRole, PROVINCE_ROLE } from './roles';
import { chooseScore } from './score';

/** Fewer words than for a missing number: `NA` is Namibia, and Nan is in Thailand. */
const NO_PROVINCE = /^(?:|#?n\/a|[-–—]+)$/i;

export function readOlympiadTable(
  text: string,
  reading: Reading,
  choices: ColumnChoices<OlympiadRole>,
): Result[] {
  const table = new Table(text, reading, { scoreTopRow: scoreByRoles(OLYMPIAD_ROLES, choices) });
  const columns = new Columns(table, OLYMPIAD_ROLES, choices);
  const provinceColumn = columns.require(PROVINCE_ROLE);
  const scoreOf = chooseScore(table, columns, provinceColumn, choices.rank != null);
  columns.confirm();

  return table.rows.map((row) => {
    const province = cellAt(row, provinceColumn);
    const requirement = unmetByProvince(province, table.header(provinceColumn));
    if (requirement) table.report(row, provinceColumn, 'province', requirement);
    return { province, score: scoreOf(row) };
  });
}

function unmetByProvince(cell: string, header: string): Requirement | undefined {
  if (NO_PROVINCE.test(cell))
    return { code: 'MISSING_VALUE', required: 'named', advice: 'Fill it in or delete the row.' };
  if (cell.includes('\ufffd')) {
    // Different names would otherwise become one province, once their letters are lost.
    const advice = 'Letters were lost to a wrong encoding: save the file as CSV UTF-8.';
    return { code: 'UNREADABLE_TEXT', required: 'readable', advice };
  }
  if (cell === header || isSummary(cell)) {
    const advice = 'The row looks like a header or a total: delete it, or spell the province another way.';
    return { code: 'AMBIGUOUS_VALUE', required: 'the name of a province', advice };
  }
  return undefined;
}
