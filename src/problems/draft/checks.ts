import { METRICS } from '../../core/draft/rubric';
import type { Finding } from '../../diagnostics/finding';
import type { Choice } from '../../diagnostics/issues';
import { listed } from '../../diagnostics/phrases';
import { Fit } from '../../table/role';
import type { Row } from '../../table/rows';
import type { Scouting } from './scouting';
import { divideAdvice, likelyGames } from './games';
import type { MetricColumn } from './metric-column';
import { checkOtherColumns } from './other-columns';
import { saysPerGame, saysTotals } from './roles';
import { isJoined, isWhole } from './source';

/** Asks about whatever could make a draft table's grades wrong. */
export function checkDraft(scouting: Scouting): void {
  const { reading } = scouting.ledger;
  reading.ask(() => mayBeTotals(scouting));
  reading.ask(() => scouting.join?.namesakes(scouting.ledger.kept));
  reading.ask(() => unusedJoin(scouting));
  reading.ask(() => mayBeAverages(scouting));
  checkOtherColumns(scouting);
}

/** The rows of a metric's table that gave a grade. */
function gradedRows({ source }: MetricColumn, { ledger, join }: Scouting): readonly Row[] {
  return isJoined(source) ? ledger.kept.flatMap((row) => join?.partners.get(row) ?? []) : ledger.kept;
}

function mayBeTotals(scouting: Scouting): Finding | undefined {
  const { views, metrics, roles } = scouting;
  const all = metrics.filter(({ spec, isTotal }) => !spec.isSize && !isTotal);
  const statistics = all.filter(({ source }) => !saysPerGame(source.column));
  // `PTS` beside `PPG` shows that this table's plain headers are totals.
  const hasTwin = ({ source, spec }: MetricColumn): boolean =>
    source.view.fitting(roles[METRICS.indexOf(spec)], Fit.EXACT).length > 0;
  if (statistics.length === 0 || (statistics.length < all.length && !all.some(hasTwin))) return undefined;
  if (!statistics.every((metric) => isWhole(metric.source, gradedRows(metric, scouting)))) return undefined;

  const [{ source }] = statistics;
  const games = likelyGames(views, source.view).at(0);
  const hasGames = games?.column.filled(games.view.rows).some((cell) => cell !== '1');
  if (!hasGames && !statistics.some((each) => saysTotals(each.source.column))) return undefined;
  return {
    ...divideAdvice(views, source.view),
    code: 'MAY_BE_TOTALS',
    at: isJoined(source) ? undefined : source.view.table.at(source.column),
    text: `The ${listed(statistics, ({ role }) => role)} are all whole numbers, so they may be season totals and not averages. Totals must be divided by a column of games played.`,
    ifAccepted: 'They are averages for a game',
  };
}

function mayBeAverages(scouting: Scouting): Finding | undefined {
  const averages = scouting.metrics.filter((metric) => {
    const { view, column } = metric.source;
    return (
      metric.isTotal &&
      (saysPerGame(column) ||
        !view.numbers(column, 'whole').values(gradedRows(metric, scouting)).every(Number.isInteger))
    );
  });
  if (!scouting.games || averages.length === 0) return undefined;
  const [{ source }] = averages;
  const { view } = scouting.games.source;
  const columns = Object.fromEntries(
    Object.entries(view.options.columns ?? {}).filter(([role]) => role !== 'games'),
  );
  return {
    code: 'MAY_BE_AVERAGES',
    at: isJoined(source) ? undefined : source.view.table.at(source.column),
    path: view.path('games'),
    text: `The ${listed(averages, ({ role }) => role)} are to be divided by games, but seem to be averages already.`,
    // A result file would fill the column in again.
    choices: (): Choice[] =>
      view.table.verdictColumns.length > 0 ? [] : [view.choice('Do not divide', { columns })],
    ifAccepted: 'They are totals',
  };
}

function unusedJoin({ join, metrics }: Scouting): Finding | undefined {
  if (!join || metrics.some(({ source }) => isJoined(source))) return undefined;
  return {
    code: 'DOUBTFUL_JOIN',
    path: ['join', 'columns'],
    text: 'The first table has all five values, so none is taken from the joined table.',
    choices: () => [{ summary: 'Do without the joined table', arguments: { join: null } }],
    ifAccepted: 'Join it all the same',
  };
}
