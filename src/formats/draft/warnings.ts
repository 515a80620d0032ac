import { METRICS } from '../../core/draft/rubric';
import { InputNoticeCode, type Remark } from '../../input/notices';
import { listed } from '../../input/phrases';
import { say } from '../../input/wording';
import { anyWordOf } from '../../sheet/headers';
import type { Ledger } from '../../sheet/ledger';
import { otherColumnFits } from '../../sheet/other-column';
import { Fit, type Role } from '../../sheet/role';
import type { Row } from '../../sheet/rows';
import { divideAdvice, likelyGames } from './games';
import type { Join } from './join';
import { MetricColumn } from './metric-column';
import { type DraftRole, saysPerGame, saysTotals } from './roles';
import { type DraftBinding, isJoined, isWhole, type Source } from './source';

/** How far apart two columns may be through rounding alone. */
const ROUNDING = { size: 0.6, statistic: 0.051 };
/** Words that make a statistic another one. */
const OTHER_STATISTIC = anyWordOf(
  'opp* team paint fantasy break chance potential secondary contested created fp',
);

/** What was read, for the checks below. */
export interface DraftFindings {
  readonly tables: readonly DraftBinding[];
  readonly roles: readonly Role<DraftRole>[];
  readonly metrics: readonly MetricColumn[];
  readonly ledger: Ledger;
  readonly join?: Join;
}

/** Asks for every check of a draft table. Each runs only if the notices are read. */
export function warnOfDraft(findings: DraftFindings): void {
  const { tables, roles, metrics } = findings;
  const { reading } = tables[0];
  reading.warn(() => mayBeTotals(findings));
  reading.warn(() => unusedJoin(findings));
  metrics.forEach((metric, index) => {
    metric.source.binding.reading.warn(() => mayBeAverages(metric, findings));
    metric.source.binding.reading.warn(() => otherMetricColumn(metric, roles[index]));
    tables.at(1)?.reading.warn(() => sameMetricJoined(metric, roles[index], findings));
  });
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

function otherMetricColumn(metric: MetricColumn, role: Role<DraftRole>): Remark | undefined {
  const { binding, column } = metric.source;
  return otherColumnFits(binding, role, column, (other) => {
    const pairs = binding.table.rows.map((row) => [row, row] as const);
    return isAlternative(metric, { binding, column: other }, pairs);
  });
}

/** A roster's listed height, say, hides the measured one in the joined table. */
function sameMetricJoined(
  metric: MetricColumn,
  role: Role<DraftRole>,
  { tables, join }: DraftFindings,
): Remark | undefined {
  const [first, binding] = tables;
  const column = binding.candidates(role).at(0);
  if (!join || !column || isJoined(metric.source) || first.isChosen(role.name)) return undefined;
  if (!isAlternative(metric, { binding, column }, [...join.partners])) return undefined;
  const leadIn =
    `Took ${role.name} from the first table, but ${column.label} of this one fits too and holds ` +
    'other values. To take that instead,';
  return binding.advise(InputNoticeCode.OTHER_COLUMN_FITS, column, role.name, leadIn, column);
}

/** Whether another column gives other values for the same thing. Totals beside averages do not. */
function isAlternative(used: MetricColumn, source: Source, pairs: readonly (readonly [Row, Row])[]): boolean {
  const { column } = source;
  const other = new MetricColumn(source, used.spec);
  const differences = pairs
    .map(([own, row]) => (other.peek(row) ?? NaN) - (used.peek(own) ?? NaN))
    .filter((difference) => Math.abs(difference) > ROUNDING[used.spec.isSize ? 'size' : 'statistic']);
  if (differences.length === 0 || used.spec.isSize) return differences.length > 0;
  if (column.heading.has(OTHER_STATISTIC)) return false;
  if (used.isTotal) return isWhole(source) && !saysPerGame(column);
  const isTotal = isWhole(source) && differences.every((difference) => difference > 0);
  return saysPerGame(column) || !(saysTotals(column) || isTotal);
}
