import { SEATS } from '../../core/rps/round';
import type { NoticePage } from '../../services/answer';
import { type Page, pageLength } from '../../services/paging';
import type { Tournament } from '../../services/rps/tournament';
import { contestOutputTally, noticesTally } from '../common/answer.tally';
import { type Tally, texts } from '../pricing/tally';

export function tournamentTally(tournament: Tournament): Tally {
  return {
    count: 1,
    fields: {
      contestOutput: () => contestOutputTally(tournament),
      notices: (page: NoticePage) => noticesTally(tournament, page),
      players: () => ({
        count: SEATS,
        fields: { name: () => texts(tournament.players, ({ name }) => name) },
      }),
      rounds: (page: Page) => {
        const count = pageLength(tournament.roundCount, page);
        const bySeat = (): Tally => ({ count: count * SEATS });
        return { count, fields: { gestures: bySeat, candies: bySeat, totals: bySeat } };
      },
    },
  };
}
