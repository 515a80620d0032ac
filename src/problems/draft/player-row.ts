import { listed } from '../../diagnostics/phrases';
import type { Requirement } from '../../diagnostics/requirements';
import type { Column } from '../../table/column';
import { type Gap, lacking, type Ledger } from '../../table/ledger';
import { nameAt } from '../../table/names';
import { holdsNoNumber } from '../../table/numbers';
import type { Row } from '../../table/rows';
import type { GamesColumn } from './games';
import type { MetricColumn } from './metric-column';
import { isJoined } from './source';

/** The columns that a player is read from. */
export interface PlayerColumns {
  readonly metrics: readonly MetricColumn[];
  readonly games?: GamesColumn;
  readonly names: readonly Column[];
}

/** A cell that gave no value. */
interface Failure {
  readonly from: MetricColumn | GamesColumn;
  readonly row: Row;
  /** What stands in the cell, unless that says that there is no value. */
  readonly unread: string;
  /** Absent where the value is missing. */
  readonly unmet?: Requirement;
}

/** A player's five values, from their row and its partner in the joined table; or what they lack. NaN stands in for a fault. */
export function readPlayer(columns: PlayerColumns, ledger: Ledger, own: Row, partner: Row): number[] | Gap {
  const failures: Failure[] = [];
  const read = (from: Failure['from'], games?: number): number => {
    const row = isJoined(from.source) ? partner : own;
    const value = from.read(row, games);
    if (typeof value === 'number') return value;
    const cells = value
      ? [from.source.column, from.source.inches ?? []].flat().map((column) => column.cell(row))
      : [];
    const unread = cells.find(holdsNoNumber) ?? cells.at(0) ?? '';
    failures.push({ from, row, unread, unmet: ledger.isGap(own, unread) ? undefined : value });
    return NaN;
  };
  const games = columns.games && read(columns.games);
  const values = columns.metrics.map((metric) => read(metric, games));
  if (failures.length === 0) return values;

  const missing = failures.filter(({ unmet }) => !unmet);
  const isSkipped = missing.length > 0 && ledger.skipsIncomplete;
  for (const { from, row, unread, unmet } of isSkipped ? [] : failures) {
    const { view, column } = from.source;
    if (unmet) view.report(row, column, from.role, orSkip(unmet, unread, ledger));
  }
  return missing.length > 0 ? gapOf(missing, own, columns.names) : values;
}

/** Adds the advice to skip the row, where that would help and no other is given. */
function orSkip(requirement: Requirement, cell: string, ledger: Ledger): Requirement {
  return requirement.advice || !holdsNoNumber(cell) ? requirement : { ...requirement, ...ledger.skipping };
}

function gapOf(missing: readonly Failure[], row: Row, names: readonly Column[]): Gap {
  const [own, joined] = [false, true].map((side) =>
    missing.filter(({ from }) => isJoined(from.source) === side),
  );
  const [ownLacks, joinedLacks] = [own, joined].map((failures) =>
    listed(failures, (each) => lacking(each.from.role, each.unread)),
  );
  const lacks = [ownLacks, joinedLacks && `${joinedLacks} on line ${joined[0].row.line} of the joined table`];
  return {
    column: own.at(0)?.from.source.column ?? names[0],
    name: nameAt(row, names),
    problem: `lacks ${lacks.filter(Boolean).join(', and ')}`,
  };
}
