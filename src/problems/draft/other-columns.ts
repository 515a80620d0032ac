import { bandsOf } from '../../core/draft/bands';
import { METRICS } from '../../core/draft/rubric';
import { judge } from '../../core/draft/rules';
import type { Finding } from '../../diagnostics/finding';
import { once } from '../../diagnostics/collections';
import { anyWordOf } from '../../table/headers';
import { gravest, otherColumnFits, runnersUp } from '../../table/other-column';
import { gradedRows, type Scouting } from './scouting';
import { MetricColumn } from './metric-column';
import { saysPerGame, saysTotals } from './roles';
import { isWhole, type Source } from './source';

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

/** Says where a metric could come from another column, and asks if that could change a category. */
export function checkOtherColumns(scouting: Scouting): void {
  const all = once(() => METRICS.flatMap((_, metric) => alternativesOf(scouting, metric)));
  const inDoubt = once(() => playersInDoubt(scouting, all()));
  const matters = ({ metric, values }: Alternative): boolean =>
    inDoubt().some((index) => {
      const player = scouting.players[index];
      const other = { ...player, [METRICS[metric].key]: values[index] };
      return bandsOf(player, scouting.rubric())[metric] !== bandsOf(other, scouting.rubric())[metric];
    });
  for (const view of scouting.views) {
    view.reading.ask(() =>
      METRICS.flatMap((_, metric) => {
        const own = all().filter((each) => each.metric === metric && each.source.view === view);
        return gravest(own, matters, (each) => describe(scouting, each)) ?? [];
      }),
    );
  }
}

function alternativesOf(scouting: Scouting, metric: number): Alternative[] {
  const { views, roles, metrics } = scouting;
  const [role, { view, column }] = [roles[metric], metrics[metric].source];
  const sources = runnersUp(view, role, column).map((other) => ({ view, column: other }));
  // A roster's listed height, say, hides the measured one in the joined table.
  const joined = view === views[0] && !view.chosen.has(role.name) && views.at(1)?.candidates(role).at(0);
  if (joined) sources.push({ view: views[1], column: joined });
  return sources.flatMap((source) => alternativeFrom(scouting, metric, source) ?? []);
}

/** Undefined unless the column gives other values for the same thing. Totals beside averages do not. */
function alternativeFrom(scouting: Scouting, metric: number, source: Source): Alternative | undefined {
  const { players } = scouting;
  const used = scouting.metrics[metric];
  const games = used.isTotal ? scouting.games : undefined;
  const { column } = source;
  const [amounts, usedAmounts] = [new MetricColumn(source, used.spec), used].map((each) =>
    gradedRows(scouting, each.source).map((row) => each.peek(row) ?? NaN),
  );
  const differences = amounts
    .map((amount, index) => amount - usedAmounts[index])
    .filter((difference) => Math.abs(difference) > ROUNDING[used.spec.isSize ? 'size' : 'statistic']);
  if (differences.length === 0) return undefined;
  if (!used.spec.isSize) {
    const isLikeTotals =
      isWhole(source) && (used.isTotal || differences.every((difference) => difference > 0));
    const isTotal = !saysPerGame(column) && (saysTotals(column) || isLikeTotals);
    if (isTotal !== used.isTotal || column.heading.has(OTHER_STATISTIC)) return undefined;
  }
  const counts = games && gradedRows(scouting, games.source).map((row) => Number(games.read(row)));
  const values = amounts.map((amount, index) => {
    if (Number.isNaN(amount)) return players[index][used.spec.key];
    return counts ? amount / counts[index] : amount;
  });
  return { metric, source, values };
}

/** Those whose category depends on which columns are taken. A higher value never lowers one, so the extremes show it. */
function playersInDoubt({ players, rubric }: Scouting, alternatives: readonly Alternative[]): number[] {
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

function describe({ roles, metrics }: Scouting, { metric, source: { view, column } }: Alternative): Finding {
  const [{ name }, used] = [roles[metric], metrics[metric].source];
  if (view === used.view) return otherColumnFits(view, name, used.column, column);
  const text = `The ${name} comes from the first table, but ${column.label} of this one fits too and holds other values.`;
  return {
    ...view.finding('OTHER_COLUMN_FITS', column, name, text, [column]),
    ifAccepted: "Keep the first table's",
  };
}
