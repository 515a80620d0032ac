import type { Advice, Requirement } from '../../diagnostics/requirements';
import { isMissing, type NumberColumn } from '../../table/numbers';
import type { Row } from '../../table/rows';
import { GAMES_ROLE } from './roles';
import type { DraftView, Source } from './source';

const NOT_A_COUNT: Requirement = { code: 'UNREADABLE_VALUE', required: 'a whole number, 0 or more' };

/** The column that season totals are divided by. */
export class GamesColumn {
  readonly role = 'games';
  private readonly numbers: NumberColumn;

  constructor(readonly source: Source) {
    this.numbers = source.view.numbers(source.column, 'whole');
  }

  /** The row's games, or why they cannot be read. Undefined where it has none, or played none. */
  read(row: Row): number | Requirement | undefined {
    const count = this.numbers.at(row);
    if (count === 0 || isMissing(this.source.column.cell(row))) return undefined;
    return count !== undefined && Number.isInteger(count) && count > 0 ? count : NOT_A_COUNT;
  }
}

/** The table whose headers say that it counts games: the one with the statistics, or else the other. */
export function tableOfGames(views: readonly DraftView[], withStatistics: DraftView): DraftView {
  return [withStatistics, ...views].find((each) => each.has(GAMES_ROLE)) ?? withStatistics;
}

/** Offers to divide by each column that may count games. */
export function divideAdvice(views: readonly DraftView[], withStatistics: DraftView): Advice {
  const view = tableOfGames(views, withStatistics);
  const likely = view.candidates(GAMES_ROLE);
  return {
    advice: 'Season totals must be divided by a column of games played.',
    path: view.path('games'),
    choices: () => view.choosing('games', likely, 'Divide the totals by'),
  };
}
