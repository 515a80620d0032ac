import { bandsOf } from '../../core/draft/bands';
import { promotionsOf } from '../../core/draft/explanations';
import { METRICS, type Rubric } from '../../core/draft/rubric';
import { judge } from '../../core/draft/rules';
import { inWords } from '../../diagnostics/phrases';
import { asArgument } from '../../table/filter';
import { VERDICTS } from '../../table/marks';
import { TWO_WAYS, usualDecimalMark } from '../../table/numbers';
import type { Borrowed, Part, ResultColumns } from '../../result/columns';
import type { Draft, Scouting } from './scouting';
import { isJoined, type Source } from './source';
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
export function draftColumns(draft: Draft, rubric: Rubric): ResultColumns {
  const { players } = draft;
  const mark = draft.ledger ? decimalMarkOf(draft) : '.';
  const verdicts: Part = {
    headers: VERDICTS.draft,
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
  const ranges = METRICS.flatMap(({ key, standard }, at) =>
    rubric[at].low === standard.low && rubric[at].high === standard.high ? [] : [[key, rubric[at]] as const],
  );
  const joined = draft.views?.at(1);
  const where = joined?.filters.map((filter) => asArgument(filter, joined.table.reference(filter.column)));
  const options = { rubric: Object.fromEntries(ranges), join: { where } };
  return { verdicts, plain, borrowed: draft.ledger ? joinedColumns(draft, mark) : [], options };
}

function sourcesOf({ metrics, games }: Scouting): Source[] {
  return [...metrics, games ?? []].flat().map(({ source }) => source);
}

/** The mark that the first table's numbers have, or would have. */
function decimalMarkOf(scouting: Scouting): string {
  const { ledger } = scouting;
  const own = sourcesOf(scouting).filter((source) => !isJoined(source));
  for (const row of ledger.rows) {
    for (const { column } of own) {
      const cell = column.cell(row);
      const mark = /^\d+([.,])\d+$/.exec(cell)?.[1];
      if (mark && !TWO_WAYS.test(cell)) return mark;
    }
  }
  return usualDecimalMark(ledger.view.table.delimiter);
}

/** The joined table's columns that were used, with the first table's decimal mark. */
function joinedColumns(scouting: Scouting, mark: string): Borrowed[] {
  const { games, join } = scouting;
  return sourcesOf(scouting)
    .filter(isJoined)
    .flatMap(({ view, column: first, inches }) => {
      const role = view.roleOf(first);
      const isWhole = games && role !== 'height' && role !== 'wingspan';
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
