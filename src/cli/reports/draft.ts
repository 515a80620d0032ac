import { bandOf, BANDS, bandsOf } from '../../core/draft/bands';
import type { Range } from '../../core/draft/rubric';
import { describePromotion, REASONS } from '../../problems/draft/verdict';
import { inWords } from '../../diagnostics/phrases';
import type { Assessment } from '../../services/draft/assessment';
import type { Board } from '../../services/draft/board';
import { textTable } from '../text-table';
import type { Report } from './report';

/** A value to three decimals, or to as many more as keep it in its band. */
function rounded(value: number, range: Range): number {
  if (Math.round(value * 1000) / 1000 === value) return value;
  for (let decimals = 3; decimals < 16; decimals++) {
    const shown = Number(value.toFixed(decimals));
    if (bandOf(shown, range) === bandOf(value, range)) return shown;
  }
  return value;
}

function draftTable(board: Board): Iterable<string> {
  const { rubric } = board;
  const headers = [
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
  ];
  // A verdict depends only on the five bands, so even a long table has few to put into words.
  const verdicts: (string[] | undefined)[] = [];
  const players = {
    length: board.playerCount,
    at: (index: number) => board.findPlayer(index + 1) ?? undefined,
  };
  return textTable(headers, players, (player) => {
    const { measurements } = player;
    const bands = bandsOf(measurements, rubric);
    const key = bands.reduce((code, band) => code * BANDS.length + BANDS.indexOf(band), 0);
    const verdict = (verdicts[key] ??= verdictOf(player));
    return [
      player.number,
      player.name ?? '',
      rounded(measurements.heightCm, rubric[0]),
      rounded(measurements.wingspanCm, rubric[1]),
      rounded(measurements.points, rubric[2]),
      rounded(measurements.rebounds, rubric[3]),
      rounded(measurements.assists, rubric[4]),
      verdict[0],
      verdict[1],
      verdict[2],
    ];
  });
}

function verdictOf(player: Assessment): string[] {
  const promotions = player.listPromotions().map((promotion) => describePromotion(promotion));
  return [inWords(player.category), REASONS[player.rule], promotions.join(', ')];
}

export function draftReport(board: Board): Report {
  return {
    answer: board,
    table: () => draftTable(board),
    json: () => ({
      playerCount: board.playerCount,
      skippedCount: board.skippedCount,
      counts: board.counts,
      columns: board.columns,
      rubric: board.rubric,
      players: board.playerPage({}).map((player) => ({
        number: player.number,
        line: player.line,
        name: player.name,
        category: player.category,
        categoryCode: player.categoryCode,
        rule: player.rule,
        ratings: player.listRatings(),
        promotions: player.listPromotions(),
      })),
    }),
  };
}
