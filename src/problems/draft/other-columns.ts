import { bandsOf } from '../../core/draft/bands';
import { METRICS } from '../../core/draft/rubric';
import { judge } from '../../core/draft/rules';
import { InputNoticeCode, type Remark } from '../../diagnostics/notices';
import { once } from '../../table/collections';
import { anyWordOf } from '../../table/headers';
import { gravest, otherColumnFits, runnersUp } from '../../table/other-column';
import type { Row } from '../../table/rows';
import type { DraftFindings } from './findings';
import { MetricColumn } from './metric-column';
import { saysPerGame, saysTotals } from './roles';
import { isJoined, isWhole, type Source } from './source';

/** How far apart two columns may be through rounding alone. */
const ROUNDING = { size: 0.6, statistic: 0.051 };
/** Words that make a statistic another one. */
const OTHER_STATISTIC = anyWordOf(
  'opp* team paint fantasy break chance potential secondary contested created fp',
);

/** Another column that could give a metric. */
interface Alternative {
  readonly metric: number;
  readonly source: Source;
  /** For each player. Where the column has none, the value that was used. */
  readonly values: readonly number[];
}

/** Says where a metric could come from another column, and warns if that could change a category. */
export function warnOfOtherColumns(findings: DraftFindings): void {
  const all = once(() => METRICS.flatMap((_, metric) => alternativesOf(findings, metric)));
  const inDoubt = once(() => playersInDoubt(findings, all()));
  const matters = ({ metric, values }: Alternative): boolean =>
    inDoubt().some((index) => {
      const player = findings.players[index];
      const other = { ...player, [METRICS[metric].key]: values[index] };
      return bandsOf(player, findings.rubric())[metric] !== bandsOf(other, findings.rubric())[metric];
    });
  for (const binding of findings.tables) {
    binding.reading.warn(() =>
      METRICS.flatMap((_, metric) => {
        const own = all().filter((each) => each.metric === metric && each.source.binding === binding);
        return gravest(own, matters, (each) => describe(findings, each)) ?? [];
      }),
    );
  }
}

function alternativesOf(findings: DraftFindings, metric: number): Alternative[] {
  const { tables, roles, metrics } = findings;
  const [role, { binding, column }] = [roles[metric], metrics[metric].source];
  const sources = runnersUp(binding, role, column).map((other) => ({ binding, column: other }));
  // A roster's listed height, say, hides the measured one in the joined table.
  const joined =
    binding === tables[0] && !binding.isChosen(role.name) && tables.at(1)?.candidates(role).at(0);
  if (joined) sources.push({ binding: tables[1], column: joined });
  return sources.flatMap((source) => alternativeFrom(findings, metric, source) ?? []);
}

/** Undefined unless the column gives other values for the same thing. Totals beside averages do not. */
function alternativeFrom(findings: DraftFindings, metric: number, source: Source): Alternative | undefined {
  const { ledger, join, games, players } = findings;
  const used = findings.metrics[metric];
  const { column } = source;
  const rowIn = (each: Source, row: Row): Row => (isJoined(each) && join?.partners.get(row)) || row;
  const other = new MetricColumn(source, used.spec);
  const amounts = ledger.kept.map((row) => other.peek(rowIn(source, row)) ?? NaN);
  const differences = ledger.kept
    .map((row, index) => amounts[index] - (used.peek(rowIn(used.source, row)) ?? NaN))
    .filter((difference) => Math.abs(difference) > ROUNDING[used.spec.isSize ? 'size' : 'statistic']);
  if (differences.length === 0) return undefined;
  if (!used.spec.isSize) {
    const isLikeTotals =
      isWhole(source) && (used.isTotal || differences.every((difference) => difference > 0));
    const isTotal = !saysPerGame(column) && (saysTotals(column) || isLikeTotals);
    if (isTotal !== used.isTotal || column.heading.has(OTHER_STATISTIC)) return undefined;
  }
  const values = amounts.map((amount, index) => {
    const count = games && used.isTotal ? Number(games.read(rowIn(games.source, ledger.kept[index]))) : 1;
    return Number.isNaN(amount) ? players[index][used.spec.key] : amount / count;
  });
  return { metric, source, values };
}

/** Those whose category depends on which columns are taken. A higher value never lowers one, so the extremes show it. */
function playersInDoubt({ players, rubric }: DraftFindings, alternatives: readonly Alternative[]): number[] {
  return [...players.keys()].filter((index) => {
    const [least, most] = [Math.min, Math.max].map((pick) => {
      const player = { ...players[index] };
      for (const { metric, values } of alternatives) {
        const { key } = METRICS[metric];
        player[key] = pick(player[key], values[index]);
      }
      return judge(bandsOf(player, rubric())).category;
    });
    return least !== most;
  });
}

function describe(
  { roles, metrics }: DraftFindings,
  { metric, source: { binding, column } }: Alternative,
): Remark {
  const [{ name }, used] = [roles[metric], metrics[metric].source];
  if (binding === used.binding) return otherColumnFits(binding, name, used.column, column);
  const leadIn =
    `Took ${name} from the first table, but ${column.label} of this one fits too and holds ` +
    'other values. To take that instead,';
  return binding.advise(InputNoticeCode.OTHER_COLUMN_FITS, column, name, leadIn, column);
}
