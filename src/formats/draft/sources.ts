import { METRICS } from '../../core/draft/rubric';
import type { Sentence } from '../../input/wording';
import type { Columns, Hints } from '../table/columns';
import { NumberColumn } from '../table/numbers';
import type { Role } from '../table/role';
import type { Row } from '../table/rows';
import type { Table } from '../table/table';
import { divideAdvice } from './games';
import { type DraftRole, METRIC_ROLES_OF_TOTALS, saysPerGame, saysTotals } from './roles';
import { hasInchesBeside } from './split-length';

export type DraftColumns = Columns<DraftRole>;

/** Where a value stands: a column of the first table or of the joined one. */
export interface Source {
  readonly columns: DraftColumns;
  readonly column: number;
  /** Whether the column holds feet, and the next one inches. */
  readonly isSplit?: boolean;
}

/** Each metric's column, in metric order. Undefined where an issue says why there is none. */
export function findMetrics(
  tables: readonly DraftColumns[],
  roles: readonly Role<DraftRole>[],
  wantsTotals: boolean,
): (Source | undefined)[] {
  return roles.map((role, index) => {
    const columns = tableThatNames(tables, role.name) ?? tables.find((each) => each.has(role)) ?? tables[0];
    const { table } = columns;
    const { isSize } = METRICS[index];
    const column = columns.require(role, {
      ...(isSize ? sizeHints(table) : statisticHints(table, wantsTotals)),
      ifAbsent: adviceIfAbsent(tables, METRIC_ROLES_OF_TOTALS[index]),
    });
    if (column === undefined) return undefined;
    const isSplit = isSize && !columns.roleOf(column + 1) && hasInchesBeside(table, column);
    if (isSplit) columns.take(role.name, column + 1);
    return { columns, column, isSplit };
  });
}

/** The column of games, where the caller chose one. */
export function findGames(tables: readonly DraftColumns[]): Source | undefined {
  const columns = tableThatNames(tables, 'games');
  const column = columns?.choice('games');
  return columns && column !== undefined ? { columns, column } : undefined;
}

/** Whether a column has numbers, and all of them are whole. */
export function isWhole(table: Table, column: number, rows: readonly Row[] = table.rows): boolean {
  const values = new NumberColumn(table, column, 'small').values(rows);
  return values.length > 0 && values.every(Number.isInteger);
}

function adviceIfAbsent(tables: readonly DraftColumns[], asTotal: Role<DraftRole>): Sentence | undefined {
  const withTotals = tables.find((columns) => columns.candidates(asTotal).length > 0);
  if (withTotals) return divideAdvice(tables, withTotals).advice;
  if (tables.length > 1) return 'The joined table has no such column either.';
  return (wording) => `If another table has it, join that table${wording.using(['join'])}.`;
}

function tableThatNames(tables: readonly DraftColumns[], name: DraftRole): DraftColumns | undefined {
  const naming = tables.filter((columns) => columns.isChosen(name));
  if (naming.length > 1) {
    const problem = `${name} must come from one table, got a column in each`;
    const otherwise = 'Or drop this choice, to keep the first one.';
    naming[1].refuse('CONFLICTING_ARGUMENTS', name, problem, { options: [], otherwise });
  }
  return naming.at(0);
}

function sizeHints(table: Table): Hints {
  return {
    prefer: (columns) =>
      columns.filter((column) => !(columns.includes(column - 1) && hasInchesBeside(table, column - 1))),
  };
}

/** Averages win over totals, unless the caller divides by games. */
function statisticHints(table: Table, wantsTotals: boolean): Hints {
  const isAverage = (column: number): boolean => saysPerGame(table.headings[column]);
  const isTotal = (column: number): boolean =>
    saysTotals(table.headings[column]) || (!isAverage(column) && isWhole(table, column));
  return {
    prefer(columns) {
      if (wantsTotals) return columns.filter(isTotal);
      const isLabelled = columns.some((column) => isAverage(column) || saysTotals(table.headings[column]));
      return isLabelled ? columns.filter((column) => !isTotal(column)) : columns;
    },
    suggest(columns) {
      const likely = columns.filter((column) => isTotal(column) === wantsTotals);
      return {
        options: [...new Set([...likely, ...columns])],
        example: likely.length === 1 ? likely[0] : undefined,
      };
    },
  };
}
