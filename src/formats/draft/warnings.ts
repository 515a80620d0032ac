import { METRICS } from '../../core/draft/rubric';
import { InputNoticeCode, type Remark } from '../../input/notices';
import { listed } from '../../input/phrases';
import { say } from '../../input/wording';
import { anyWordOf, type Heading } from '../table/headers';
import type { Ledger } from '../table/ledger';
import { NumberColumn } from '../table/numbers';
import { otherColumnFits } from '../table/other-column';
import { Fit, type Role } from '../table/role';
import { filledCells, type Row } from '../table/rows';
import { divideAdvice, likelyGames } from './games';
import type { Join } from './join';
import { MetricColumn } from './metric-column';
import { type DraftRole, saysPerGame, saysTotals } from './roles';
import { type DraftColumns, isWhole } from './sources';

/** How far apart two columns may be through rounding alone. */
const ROUNDING = { size: 0.6, statistic: 0.051 };
/** Words that make a statistic another one. */
const OTHER_STATISTIC = anyWordOf(
  'opp* team paint fantasy break chance potential secondary contested created fp',
);

/** What was read, for the checks below. */
export interface DraftFindings {
  readonly tables: readonly DraftColumns[];
  readonly roles: readonly Role<DraftRole>[];
  readonly metrics: readonly MetricColumn[];
  readonly ledger: Ledger;
  readonly join?: Join;
}

/** Asks for every check of a draft table. Each runs only if the notices are read. */
export function warnOfDraft(findings: DraftFindings): void {
  const { tables, roles, metrics } = findings;
  const { reading } = tables[0].table;
  reading.warn(() => mayBeTotals(findings));
  reading.warn(() => unusedJoin(findings));
  metrics.forEach((metric, index) => {
    metric.table.reading.warn(() => mayBeAverages(metric, findings));
    metric.table.reading.warn(() => otherMetricColumn(metric, roles[index]));
    tables.at(1)?.table.reading.warn(() => sameMetricJoined(metric, roles[index], findings));
  });
}

/** The rows of a metric's table that gave a grade. */
function gradedRows({ table }: MetricColumn, { ledger, join }: DraftFindings): readonly Row[] {
  return table === ledger.table ? ledger.kept : ledger.kept.flatMap((row) => join?.partners.get(row) ?? []);
}

function mayBeTotals(findings: DraftFindings): Remark | undefined {
  const { tables, metrics, roles } = findings;
  const headingOf = ({ table, source }: MetricColumn): Heading => table.headings[source.column];
  const all = metrics.filter(({ spec, isTotal }) => !spec.isSize && !isTotal);
  const statistics = all.filter((metric) => !saysPerGame(headingOf(metric)));
  // `PTS` beside `PPG` shows that this table's plain headers are totals.
  const hasTwin = ({ source: { columns }, spec }: MetricColumn): boolean =>
    columns.fitting(roles[METRICS.indexOf(spec)], Fit.EXACT).length > 0;
  if (statistics.length === 0 || (statistics.length < all.length && !all.some(hasTwin))) return undefined;
  if (
    !statistics.every((metric) => isWhole(metric.table, metric.source.column, gradedRows(metric, findings)))
  )
    return undefined;

  const [{ table, source }] = statistics;
  const games = likelyGames(tables, source.columns).at(0);
  const hasGames = games && filledCells(games.columns.table.rows, games.column).some((cell) => cell !== '1');
  if (!hasGames && !statistics.map(headingOf).some(saysTotals)) return undefined;
  const { advice = '', path } = divideAdvice(tables, source.columns);
  return {
    code: InputNoticeCode.MAY_BE_TOTALS,
    ...(!table.reading.isJoined && { line: table.topLine, column: source.column }),
    path,
    text: (wording) =>
      `The ${listed(statistics, ({ role }) => role)} are all whole numbers, so they may be season totals, ` +
      `but they were graded as averages. ${say(advice, wording)}`,
  };
}

function mayBeAverages(metric: MetricColumn, findings: DraftFindings): Remark | undefined {
  const { isTotal, table, source, role } = metric;
  const { column, columns } = source;
  if (!isTotal) return undefined;
  const hasFractions = !new NumberColumn(table, column, 'whole')
    .values(gradedRows(metric, findings))
    .every(Number.isInteger);
  if (!hasFractions && !saysPerGame(table.headings[column])) return undefined;
  const text = `Divided ${role} by games, but ${table.describe(column)} seems to hold averages already.`;
  return {
    code: InputNoticeCode.COLUMN_CHOSEN,
    line: table.topLine,
    column,
    path: columns.path('games'),
    text,
  };
}

function unusedJoin({ join, metrics }: DraftFindings): Remark | undefined {
  if (!join || metrics.some(({ table }) => table.reading.isJoined)) return undefined;
  const text = 'The first table has all five values, so none was taken from the joined table.';
  return { code: InputNoticeCode.ROWS_JOINED, path: ['join', 'columns'], text };
}

function otherMetricColumn(metric: MetricColumn, role: Role<DraftRole>): Remark | undefined {
  const { columns, column } = metric.source;
  return otherColumnFits(columns, role, column, (other) =>
    isAlternative(
      metric,
      new MetricColumn({ columns, column: other }, metric.spec),
      metric.table.rows.map((row) => [row, row]),
    ),
  );
}

/** A roster's listed height, say, hides the measured one in the joined table. */
function sameMetricJoined(
  metric: MetricColumn,
  role: Role<DraftRole>,
  { tables, join }: DraftFindings,
): Remark | undefined {
  const [first, columns] = tables;
  const column = columns.candidates(role).at(0);
  if (!join || column === undefined || metric.table !== first.table || first.isChosen(role.name))
    return undefined;
  if (!isAlternative(metric, new MetricColumn({ columns, column }, metric.spec), [...join.partners]))
    return undefined;
  return {
    code: InputNoticeCode.OTHER_COLUMN_FITS,
    line: columns.table.topLine,
    column,
    path: columns.path(role.name),
    text: (wording) =>
      `Took ${role.name} from the first table, but ${columns.table.describe(column)} of this one fits too and holds ` +
      `other values. To take that instead, ${say(columns.choosing(role.name, column), wording)}.`,
  };
}

/** Whether another column gives other values for the same thing. Totals beside averages do not. */
function isAlternative(
  used: MetricColumn,
  other: MetricColumn,
  pairs: readonly (readonly [Row, Row])[],
): boolean {
  const heading = other.table.headings[other.source.column];
  const differences = pairs
    .map(([own, row]) => (other.peek(row) ?? NaN) - (used.peek(own) ?? NaN))
    .filter((difference) => Math.abs(difference) > ROUNDING[used.spec.isSize ? 'size' : 'statistic']);
  if (differences.length === 0 || used.spec.isSize) return differences.length > 0;
  if (heading.has(OTHER_STATISTIC)) return false;
  if (used.isTotal) return isWhole(other.table, other.source.column) && !saysPerGame(heading);
  const isTotal =
    isWhole(other.table, other.source.column) && differences.every((difference) => difference > 0);
  return saysPerGame(heading) || !(saysTotals(heading) || isTotal);
}
