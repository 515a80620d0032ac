import { METRICS } from '../../core/draft/rubric';
import { InputNoticeCode, type Remark } from '../../diagnostics/notices';
import { listed } from '../../diagnostics/phrases';
import { say } from '../../diagnostics/wording';
import { Fit } from '../../table/role';
import type { Row } from '../../table/rows';
import type { DraftFindings } from './findings';
import { divideAdvice, likelyGames } from './games';
import type { MetricColumn } from './metric-column';
import { warnOfOtherColumns } from './other-columns';
import { saysPerGame, saysTotals } from './roles';
import { isJoined, isWhole } from './source';

/** Asks for every check of a draft table. Each runs only if the notices are read. */
export function warnOfDraft(findings: DraftFindings): void {
  const { tables, metrics } = findings;
  const { reading } = tables[0];
  reading.warn(() => mayBeTotals(findings));
  reading.warn(() => unusedJoin(findings));
  for (const metric of metrics) metric.source.binding.reading.warn(() => mayBeAverages(metric, findings));
  warnOfOtherColumns(findings);
}

/** The rows of a metric's table that gave a grade. */
function gradedRows({ source }: MetricColumn, { ledger, join }: DraftFindings): readonly Row[] {
  return isJoined(source) ? ledger.kept.flatMap((row) => join?.partners.get(row) ?? []) : ledger.kept;
}

function mayBeTotals(findings: DraftFindings): Remark | undefined {
  const { tables, metrics, roles } = findings;
  const all = metrics.filter(({ spec, isTotal }) => !spec.isSize && !isTotal);
  const statistics = all.filter(({ source }) => !saysPerGame(source.column));
  // `PTS` beside `PPG` shows that this table's plain headers are totals.
  const hasTwin = ({ source, spec }: MetricColumn): boolean =>
    source.binding.fitting(roles[METRICS.indexOf(spec)], Fit.EXACT).length > 0;
  if (statistics.length === 0 || (statistics.length < all.length && !all.some(hasTwin))) return undefined;
  if (!statistics.every((metric) => isWhole(metric.source, gradedRows(metric, findings)))) return undefined;

  const [{ source }] = statistics;
  const games = likelyGames(tables, source.binding).at(0);
  const hasGames = games?.column.filled(games.binding.table.rows).some((cell) => cell !== '1');
  if (!hasGames && !statistics.some((each) => saysTotals(each.source.column))) return undefined;
  const { advice = '', path } = divideAdvice(tables, source.binding);
  return {
    code: InputNoticeCode.MAY_BE_TOTALS,
    ...(!isJoined(source) && { line: source.binding.sheet.frame.topLine, column: source.column }),
    path,
    text: (wording) =>
      `The ${listed(statistics, ({ role }) => role)} are all whole numbers, so they may be season totals, ` +
      `but they were graded as averages. ${say(advice, wording)}`,
  };
}

function mayBeAverages(metric: MetricColumn, findings: DraftFindings): Remark | undefined {
  if (!metric.isTotal) return undefined;
  const { binding, column } = metric.source;
  const totals = binding.numbers(column, 'whole').values(gradedRows(metric, findings));
  if (totals.every(Number.isInteger) && !saysPerGame(column)) return undefined;
  const text = `Divided ${metric.role} by games, but ${column.label} seems to hold averages already.`;
  return binding.remark(InputNoticeCode.COLUMN_CHOSEN, column, 'games', text);
}

function unusedJoin({ join, metrics }: DraftFindings): Remark | undefined {
  if (!join || metrics.some(({ source }) => isJoined(source))) return undefined;
  const text = 'The first table has all five values, so none was taken from the joined table.';
  return { code: InputNoticeCode.ROWS_JOINED, path: ['join', 'columns'], text };
}
