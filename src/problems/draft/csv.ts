import { bandsOf } from '../../core/draft/bands';
import { promotionsOf } from '../../core/draft/explanations';
import { METRICS, type Rubric } from '../../core/draft/rubric';
import { judge } from '../../core/draft/rules';
import { inWords } from '../../diagnostics/phrases';
import { TWO_WAYS, usualDecimalMark } from '../../table/numbers';
import type { Borrowed, Part, ResultColumns } from '../../result/columns';
import { isJoined } from './source';
import type { Draft, DraftOrigin } from './table';
import { describePromotion, REASONS } from './verdict';

const PLAIN_HEADERS = [
  'Player',
  'Height (cm)',
  'Wingspan (cm)',
  'Points per game',
  'Rebounds per game',
  'Assists per game',
];
const SIZES = new Set(METRICS.filter(({ isSize }) => isSize).map(({ metric }) => metric));

/** The players with their category, its reason and what would lift them. */
export function draftColumns({ players, origin }: Draft, rubric: Rubric): ResultColumns {
  const mark = origin ? decimalMarkOf(origin) : '.';
  const verdicts: Part = {
    headers: ['Category', 'Reason', 'Lifted by'],
    cellsOf(index) {
      const { category, rule } = judge(bandsOf(players[index], rubric));
      const lifts = promotionsOf(players[index], rubric).map((promotion) => {
        const amount = String(promotion.threshold).replace('.', mark);
        return describePromotion(promotion, SIZES.has(promotion.metric) ? `${amount} cm` : amount);
      });
      return [inWords(category), REASONS[rule], lifts.join(' or ')];
    },
  };
  const plain: Part = {
    headers: PLAIN_HEADERS,
    cellsOf: (index) => [players[index].name ?? '', ...METRICS.map(({ key }) => players[index][key])],
  };
  const ranges = rubric
    .filter(({ low, high }, at) => low !== METRICS[at].standard.low || high !== METRICS[at].standard.high)
    .map(({ metric, low, high }) => [inWords(metric), { low, high }] as const);
  const options = { ranges: Object.fromEntries(ranges) };
  return { verdicts, plain, borrowed: origin && joinedColumns(origin, mark), options };
}

/** The mark that the first table's numbers have, or would have. */
function decimalMarkOf({ ledger, sources }: DraftOrigin): string {
  const own = sources.filter((source) => !isJoined(source));
  for (const row of ledger.rows) {
    for (const { column } of own) {
      const cell = column.cell(row);
      const mark = /^\d+([.,])\d+$/.exec(cell)?.[1];
      if (mark && !TWO_WAYS.test(cell)) return mark;
    }
  }
  return usualDecimalMark(ledger.binding.sheet.frame.delimiter);
}

/** The joined table's columns that were used, with the first table's decimal mark. */
function joinedColumns({ sources, join }: DraftOrigin, mark: string): Borrowed[] {
  const hasTotals = sources.length > METRICS.length;
  return sources.filter(isJoined).flatMap(({ binding, column: first, inches }) => {
    const role = binding.roleOf(first);
    const isWhole = hasTotals && role !== 'height' && role !== 'wingspan';
    return [first, inches ?? []].flat().map((column): Borrowed => ({
      column,
      role: column === first ? role : undefined,
      cellOf(row) {
        const partner = join?.partners.get(row);
        if (!partner) return '';
        const cell = column.cell(partner);
        const written = isWhole && TWO_WAYS.test(cell) ? cell : withMark(cell, mark);
        return written === cell ? column.copy(partner) : written;
      },
    }));
  });
}

/** Three decimals after a comma get a fourth, since they could be read as thousands. */
function withMark(cell: string, mark: string): string {
  const parts = cell.split(/(?<=\d)[.,](?=\d)/);
  return parts.length === 2 ? parts.join(mark).replace(/(?<=\d,\d{3})(?!\d)/, '0') : cell;
}
