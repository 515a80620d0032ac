import { bandsOf } from '../../core/draft/bands';
import { promotionsOf } from '../../core/draft/explanations';
import { METRICS, type Rubric } from '../../core/draft/rubric';
import { judge } from '../../core/draft/rules';
import { inWords } from '../../input/phrases';
import { decimalMarkOf, type Part, writePlain, writeTable } from '../table/csv';
import { TWO_WAYS } from '../table/numbers';
import type { Row } from '../table/rows';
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
export function writeDraftCsv({ players, origin }: Draft, rubric: Rubric): string {
  const own = origin?.sources.filter(({ columns }) => columns.table === origin.ledger.table) ?? [];
  const mark = origin
    ? decimalMarkOf(
        origin.ledger.table,
        own.map(({ column }) => column),
      )
    : '.';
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
  if (origin) return writeTable(origin.ledger, verdicts, { borrowed: joinedPart(origin, mark) });

  const cellsOf = (index: number): (string | number)[] => [
    players[index].name ?? '',
    ...METRICS.map(({ key }) => players[index][key]),
  ];
  return writePlain(players.length, { headers: PLAIN_HEADERS, cellsOf }, verdicts);
}

/** The joined table's cells that were used, so that the result can be read without that table. */
function joinedPart({ columns, sources, join }: DraftOrigin, mark: string): Part<Row> | undefined {
  if (!join) return undefined;
  const used = sources
    .filter((source) => source.columns === columns[1])
    .flatMap(({ column, isSplit }) => (isSplit ? [column, column + 1] : [column]));
  const hasTotals = sources.length > METRICS.length;
  const withMark = (cell: string): string =>
    hasTotals && TWO_WAYS.test(cell) ? cell : cell.replace(/^(\d+)[.,](?=\d+$)/, `$1${mark}`);
  return {
    headers: used.map((column) => columns[1].table.header(column)),
    cellsOf(row) {
      const partner = join.partners.get(row);
      return used.map((column) => (partner ? withMark(partner.cell(column)) : ''));
    },
  };
}
