import { DraftBand } from '../../core/draft/bands';
import type { Promotion } from '../../core/draft/explanations';
import type { DraftRule } from '../../core/draft/rules';
import type { Board } from '../../services/draft/board';
import { textTable } from '../text-table';
import { inWords, type Report } from './report';

const REASONS: Readonly<Record<DraftRule, string>> = {
  THREE_ABOVE_WITH_SIZE: '3 above range, with size',
  TWO_ABOVE_ONE_UPPER: '2 above range, 1 more in upper half',
  NONE_BELOW_THREE_UPPER: 'none below range, 3 in upper half',
  ONE_ABOVE_ONE_UPPER: '1 above range, 1 more in upper half',
  THREE_UPPER: '3 in upper half',
  NO_RULE_MET: 'no rule met',
};

function describe({ metric, band, threshold, category }: Promotion): string {
  return `${inWords(metric)} ${band === DraftBand.ABOVE_RANGE ? '>' : '>='} ${threshold} (${inWords(category)})`;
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
        board
          .playerPage({})
          .map((player) => [
            player.number,
            player.name ?? '',
            ...player.listRatings().map(({ value }) => value),
            inWords(player.category),
            REASONS[player.rule],
            player.listPromotions().map(describe).join(', '),
          ]),
      ),
    json: () => ({
      playerCount: board.playerCount,
      skippedCount: board.skippedCount,
      counts: board.counts,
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
