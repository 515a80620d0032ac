import { bandOf } from '../../core/draft/bands';
import type { Range } from '../../core/draft/rubric';
import { describePromotion, REASONS } from '../../formats/draft/verdict';
import { inWords } from '../../input/phrases';
import type { Board } from '../../services/draft/board';
import { textTable } from '../text-table';
import type { Report } from './report';

/** A value to three decimals, or to as many more as keep it in its band. */
function rounded(value: number, range: Range): number {
  for (let decimals = 3; decimals < 16; decimals++) {
    const shown = Number(value.toFixed(decimals));
    if (bandOf(shown, range) === bandOf(value, range)) return shown;
  }
  return value;
}

export function draftReport(board: Board): Report {
  return {
    answer: board,
    table: () =>
      textTable(
        [
          '#',
          'Player',
          'Height',
          'Wingspan',
          'Points',
          'Rebounds',
          'Assists',
          'Category',
          'Reason',
          'Lifted by',
        ],
        board.playerPage({}).map((player) => [
          player.number,
          player.name ?? '',
          ...player.listRatings().map(({ value }, metric) => rounded(value, board.rubric[metric])),
          inWords(player.category),
          REASONS[player.rule],
          player
            .listPromotions()
            .map((promotion) => describePromotion(promotion))
            .join(', '),
        ]),
      ),
    json: () => ({
      playerCount: board.playerCount,
      skippedCount: board.skippedCount,
      counts: board.counts,
      columns: board.columns,
      rubric: board.rubric,
      players: board.playerPage({}).map((player) => {
        const { number, line, name, category, categoryCode, rule } = player;
        return {
          number,
          line,
          name,
          category,
          categoryCode,
          rule,
          ratings: player.listRatings(),
          promotions: player.listPromotions(),
        };
      }),
    }),
  };
}
