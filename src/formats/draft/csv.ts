import { bandsOf } from '../../core/draft/bands';
import { promotionsOf } from '../../core/draft/explanations';
import { METRICS, type Rubric } from '../../core/draft/rubric';
import { judge } from '../../core/draft/rules';
import { inWords } from '../../input/phrases';
import type { Part, ResultColumns } from '../../sheet/csv';
import { TWO_WAYS, usualDecimalMark } from '../../sheet/numbers';
import type { Row } from '../../sheet/rows';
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
  const verdicts: Part<number> = {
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
  const plain: Part<number> = {
    headers: PLAIN_HEADERS,
    cellsOf: (index) => [players[index].name ?? '', ...METRICS.map(({ key }) => players[index][key])],
  };
  return { verdicts, plain, borrowed: origin && joinedPart(origin, mark) };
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

/** The joined table's cells that were used, so that the result can be read without that table. */
function joinedPart({ sources, join }: DraftOrigin, mark: string): Part<Row> | undefined {
  if (!join) return undefined;
  const used = sources
    .filter(isJoined)
    .flatMap(({ column, inches }) => (inches ? [column, inches] : [column]));
  const hasTotals = sources.length > METRICS.length;
  const withMark = (cell: string): string =>
    hasTotals && TWO_WAYS.test(cell) ? cell : cell.replace(/^(\d+)[.,](?=\d+$)/, `$1${mark}`);
  return {
    headers: used.map(({ header }) => header),
    cellsOf(row) {
      const partner = join.partners.get(row);
      return used.map((column) => (partner ? withMark(column.cell(partner)) : ''));
    },
  };
}
