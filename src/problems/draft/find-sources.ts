import { METRICS } from '../../core/draft/rubric';
import type { Sentence } from '../../diagnostics/wording';
import { type Hints, MOST_COMPARED } from '../../table/binding';
import type { Column } from '../../table/column';
import type { Role } from '../../table/role';
import { divideAdvice } from './games';
import { type DraftRole, METRIC_ROLES_OF_TOTALS, saysPerGame, saysTotals } from './roles';
import { type DraftBinding, isWhole, type Source } from './source';
import { inchesBeside } from './split-length';

/** Each metric's column, in metric order. Undefined where an issue says why there is none. */
export function findMetrics(
  tables: readonly DraftBinding[],
  roles: readonly Role<DraftRole>[],
  wantsTotals: boolean,
): (Source | undefined)[] {
  return roles.map((role, index) => {
    const binding = tableThatNames(tables, role.name) ?? tables.find((each) => each.has(role)) ?? tables[0];
    const { isSize } = METRICS[index];
    const column = binding.require(role, {
      ...(isSize ? sizeHints(binding) : statisticHints(binding, wantsTotals)),
      ifAbsent: adviceIfAbsent(tables, METRIC_ROLES_OF_TOTALS[index]),
    });
    const inches = column && isSize ? inchesBeside(binding, column) : undefined;
    if (!column || !inches || binding.roleOf(inches)) return column && { binding, column };
    binding.take(role.name, inches);
    return { binding, column, inches };
  });
}

/** The column of games, where the caller chose one. */
export function findGames(tables: readonly DraftBinding[]): Source | undefined {
  const binding = tableThatNames(tables, 'games');
  const column = binding?.choice('games');
  return binding && column && { binding, column };
}

function adviceIfAbsent(tables: readonly DraftBinding[], asTotal: Role<DraftRole>): Sentence | undefined {
  const withTotals = tables.find((each) => each.candidates(asTotal).length > 0);
  if (withTotals) return divideAdvice(tables, withTotals).advice;
  if (tables.length > 1) return 'The joined table has no such column either.';
  return (wording) => `If another table has it, join that table${wording.using(['join'])}.`;
}

function tableThatNames(tables: readonly DraftBinding[], name: DraftRole): DraftBinding | undefined {
  const naming = tables.filter((each) => each.isChosen(name));
  if (naming.length > 1) {
    const problem = `${name} must come from one table, got a column in each`;
    const otherwise = 'Or drop this choice, to keep the first one.';
    naming[1].refuse('CONFLICTING_ARGUMENTS', name, problem, { options: [], otherwise });
  }
  return naming.at(0);
}

function sizeHints(binding: DraftBinding): Hints {
  return {
    prefer(columns) {
      const inches = columns.map((column) => inchesBeside(binding, column));
      return columns.filter((column) => !inches.includes(column));
    },
  };
}

/** Averages win over totals, unless the caller divides by games. */
function statisticHints(binding: DraftBinding, wantsTotals: boolean): Hints {
  const isTotal = (column: Column): boolean =>
    saysTotals(column) || (!saysPerGame(column) && isWhole({ binding, column }));
  return {
    prefer(columns) {
      if (wantsTotals) return columns.filter(isTotal);
      const isLabelled = columns.some((column) => saysPerGame(column) || saysTotals(column));
      return isLabelled ? columns.filter((column) => !isTotal(column)) : columns;
    },
    suggest(columns) {
      const likely = columns.slice(0, MOST_COMPARED).filter((column) => isTotal(column) === wantsTotals);
      return {
        options: [...new Set([...likely, ...columns])],
        example: likely.length === 1 ? likely[0] : undefined,
      };
    },
  };
}
