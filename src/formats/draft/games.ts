import type { Requirement } from '../../input/requirements';
import { say } from '../../input/wording';
import { isMissing, NumberColumn } from '../table/numbers';
import type { Row } from '../table/rows';
import { GAMES_ROLE } from './roles';
import type { DraftColumns, Source } from './sources';

const NOT_A_COUNT: Requirement = { code: 'UNREADABLE_VALUE', required: 'a whole number, 0 or more' };

/** The column that season totals are divided by. */
export class GamesColumn {
  readonly role = 'games';
  private readonly numbers: NumberColumn;

  constructor(readonly source: Source) {
    this.numbers = new NumberColumn(source.columns.table, source.column, 'whole');
  }

  /** The row's games; undefined where it has none, or played none. A bad value is reported, and NaN stands in for it. */
  read(row: Row): number | undefined {
    const { columns, column } = this.source;
    const count = this.numbers.at(row);
    if (count === 0 || isMissing(row.cell(column))) return undefined;
    if (count !== undefined && Number.isInteger(count) && count > 0) return count;
    columns.table.report(row, column, this.role, NOT_A_COUNT);
    return NaN;
  }
}

/** The columns whose headers say that they count games: those beside the statistics, or else those of the other table. */
export function likelyGames(tables: readonly DraftColumns[], withStatistics: DraftColumns): Source[] {
  const columns = [withStatistics, ...tables].find((each) => each.has(GAMES_ROLE));
  return columns?.candidates(GAMES_ROLE).map((column) => ({ columns, column })) ?? [];
}

/** Tells the caller how to divide by games, with the column as an example if only one can be meant. */
export function divideAdvice(
  tables: readonly DraftColumns[],
  withStatistics: DraftColumns,
): Pick<Requirement, 'advice' | 'path'> {
  const likely = likelyGames(tables, withStatistics);
  const columns = likely.at(0)?.columns ?? withStatistics;
  const choose = columns.choosing('games', likely.length === 1 ? likely[0].column : undefined);
  return {
    advice: (wording) => `To divide season totals by games played, ${say(choose, wording)}.`,
    path: columns.path('games'),
  };
}
