import type { Reading } from '../../diagnostics/reading';
import { Binding } from '../../table/binding';
import { once } from '../../table/collections';
import { Ledger } from '../../table/ledger';
import { findNameColumns } from '../../table/names';
import { standIn } from '../../table/other-column';
import { withRoles } from '../../table/parse/read-sheet';
import type { ColumnChoices } from '../../table/role';
import { openTable, type FilterOptions } from '../../table/table';
import { warnOfGroups } from '../several-contests';
import { cluesOf } from './clues';
import { chooseOrder } from './order';
import { readRows } from './participant-rows';
import type { Results } from './results';
import {
  NAME_ROLE,
  OLYMPIAD_ROLE_NAMES,
  OLYMPIAD_ROLES,
  type OlympiadRole,
  PROVINCE_ROLE,
  RANK_ROLE,
  SCORE_ROLE,
} from './roles';
import { warnOfTable } from './table-warnings';

export interface OlympiadTableOptions extends FilterOptions {
  readonly columns?: ColumnChoices<OlympiadRole> | null;
  readonly skipIncompleteRows?: boolean;
}

/** Reads and checks every row that passes the filters. Nothing is ranked yet. */
export function readOlympiadTable(
  text: string,
  reading: Reading,
  options: OlympiadTableOptions,
  share: number,
): Results {
  const table = openTable(text, withRoles(OLYMPIAD_ROLES, options.columns), options, reading);
  const binding = new Binding(table, reading, OLYMPIAD_ROLE_NAMES, options.columns, ['score', 'rank']);
  const found = binding.require(PROVINCE_ROLE);
  const [province, order] = binding.confirm(found, chooseOrder(binding, found));
  const names = findNameColumns(binding, NAME_ROLE);

  const ledger = new Ledger(binding, options.skipIncompleteRows, (column) =>
    column === province ? standIn(binding, [PROVINCE_ROLE], true) : standIn(binding, [SCORE_ROLE, RANK_ROLE]),
  );
  const results = readRows(
    { binding, province, order, names, share, findClues: once(() => cluesOf(binding)) },
    ledger,
  );
  ledger.close('a summary, not a participant');
  warnOfGroups(ledger);
  warnOfTable(results);
  return results;
}
