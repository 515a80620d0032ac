import { METRICS } from '../../core/draft/rubric';
import { CATEGORIES } from '../../core/draft/rules';
import type { NoticePage } from '../../services/answer';
import type { Board, PlayerPage } from '../../services/draft/board';
import { contestOutputTally, noticesTally } from '../common/answer.tally';
import { once, sum, type Tally, texts } from '../pricing/tally';
import { WORK } from '../pricing/work';

export function boardTally(board: Board): Tally {
  return {
    count: 1,
    fields: {
      contestOutput: () => contestOutputTally(board),
      notices: (page: NoticePage) => noticesTally(board, page),
      counts: () => ({ count: CATEGORIES.length }),
      rubric: () => ({ count: METRICS.length }),
      players: (page: PlayerPage) => playersTally(board, page),
    },
  };
}

function playersTally(board: Board, page: PlayerPage): Tally {
  const count = board.countPlayers(page);
  const players = once(() => board.playerPage(page));
  return {
    count,
    fields: {
      name: () => texts(players(), ({ name }) => name),
      ratings: () => ({ count: count * METRICS.length }),
      promotions: () => ({
        count: sum(players(), (player) => player.listPromotions().length),
        work: count * WORK.promotions,
      }),
    },
  };
}
