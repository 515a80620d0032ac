export enum RpsGesture {
  ROCK = 'ROCK',
  SCISSORS = 'SCISSORS',
  PAPER = 'PAPER',
}

export enum RpsOutcome {
  ONE_WINNER = 'ONE_WINNER',
  ONE_LOSER = 'ONE_LOSER',
  DRAW = 'DRAW',
}

export interface Round {
  readonly first: RpsGesture;
  readonly second: RpsGesture;
  readonly third: RpsGesture;
}

/** One number for each of the three seats, in seat order. */
export type SeatCounts = readonly number[];

export const SEATS = 3;
export const PRIZE = 2;

const BEATS: Readonly<Record<RpsGesture, RpsGesture>> = {
  ROCK: RpsGesture.SCISSORS,
  SCISSORS: RpsGesture.PAPER,
  PAPER: RpsGesture.ROCK,
};

export function gesturesOf({ first, second, third }: Round): RpsGesture[] {
  return [first, second, third];
}

/**
 * Candies that each seat wins in one round. O(1).
 * A seat wins when it beats somebody and nobody beats it; the winners split the prize.
 */
export function roundCandies(round: Round): SeatCounts {
  const gestures = gesturesOf(round);
  const wins = gestures.map(
    (own) => gestures.includes(BEATS[own]) && !gestures.some((other) => BEATS[other] === own),
  );
  const winners = wins.filter(Boolean).length;
  return wins.map((won) => (won ? PRIZE / winners : 0));
}

/** O(1). */
export function roundOutcome(round: Round): RpsOutcome {
  const most = Math.max(...roundCandies(round));
  if (most === 0) return RpsOutcome.DRAW;
  return most === PRIZE ? RpsOutcome.ONE_WINNER : RpsOutcome.ONE_LOSER;
}
