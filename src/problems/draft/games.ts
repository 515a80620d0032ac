import type { Advice, Requirement } from '../../diagnostics/requirements';
import { say } from '../../diagnostics/wording';
import { isMissing, type NumberColumn } from '../../table/numbers';
import type { Row } from '../../table/rows';
import { GAMES_ROLE } from './roles';
import type { DraftBinding, Source } from './source';

const NOT_A_COUNT: Requirement = { code: 'UNREADABLE_VALUE', required: 'a whole number, 0 or more' };

/** The column that season totals are divided by. */
export class GamesColumn {
  readonly role = 'games';
  private readonly numbers: NumberColumn;

  constructor(readonly source: Source) {
    this.numbers = source.binding.numbers(source.column, 'whole');
  }

  /** The row's games, or why they cannot be read. Undefined where it has none, or played none. */
  read(row: Row): number | Requirement | undefined {
    const count = this.numbers.at(row);
    if (count === 0 || isMissing(this.source.column.cell(row))) return undefined;
    return count !== undefined && Number.isInteger(count) && count > 0 ? count : NOT_A_COUNT;
  }
}

/** The columns whose headers say that they count games: those beside the statistics, or else those of the other table. */
export function likelyGames(tables: readonly DraftBinding[], withStatistics: DraftBinding): Source[] {
  const binding = [withStatistics, ...tables].find((each) => each.has(GAMES_ROLE));
  return binding?.candidates(GAMES_ROLE).map((column) => ({ binding, column })) ?? [];
}

/** Tells the caller how to divide by games, with the column as an example if only one can be meant. */
export function divideAdvice(tables: readonly DraftBinding[], withStatistics: DraftBinding): Advice {
  const likely = likelyGames(tables, withStatistics);
  const binding = likely.at(0)?.binding ?? withStatistics;
  const choose = binding.choosing('games', likely.length === 1 ? likely[0].column : undefined);
  return {
    advice: (wording) => `To divide season totals by games played, ${say(choose, wording)}.`,
    path: binding.path('games'),
  };
}
