import { counted } from '../../diagnostics/phrases';
import type { Tournament } from '../../services/rps/tournament';
import { textTable } from '../text-table';
import type { Report } from './report';

export function rpsReport(tournament: Tournament): Report {
  const { roundCount } = tournament;
  return {
    answer: tournament,
    table: () =>
      textTable(
        ['Place', 'Player', 'Seat', 'Candies', 'Sole wins', 'Shared wins'],
        tournament.players.toSorted((a, b) => a.place - b.place),
        ({ place, name, seat, candies, soleWins, sharedWins }) => [
          place,
          name,
          seat,
          candies,
          soleWins,
          sharedWins,
        ],
        `${counted(roundCount, 'round')}. A sole win is worth 2 candies, and a shared one 1.`,
      ),
    json: () => ({
      roundCount,
      columns: tournament.columns,
      players: tournament.players,
      rounds: tournament.roundPage({}).map(({ number, outcome, gestures, candies, totals }) => ({
        number,
        outcome,
        gestures,
        candies,
        totals,
      })),
    }),
  };
}
