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

/** A seat wins when it beats somebody and nobody beats it; the winners split the prize. */
function splitPrize(gestures: readonly RpsGesture[]): SeatCounts {
  const wins = gestures.map(
    (own) => gestures.includes(BEATS[own]) && !gestures.some((other) => BEATS[other] === own),
  );
  const winners = wins.filter(Boolean).length;
  return wins.map((won) => (won ? PRIZE / winners : 0));
}

function byGesture<Value>(valueOf: (gesture: RpsGesture) => Value): Readonly<Record<RpsGesture, Value>> {
  return {
    ROCK: valueOf(RpsGesture.ROCK),
    SCISSORS: valueOf(RpsGesture.SCISSORS),
    PAPER: valueOf(RpsGesture.PAPER),
  };
}

const CANDIES = byGesture((first) =>
  byGesture((second) => byGesture((third) => splitPrize([first, second, third]))),
);

/** Candies that each seat wins in one round. O(1). */
export function roundCandies({ first, second, third }: Round): SeatCounts {
  return CANDIES[first][second][third];
}

/** O(1). */
export function roundOutcome(round: Round): RpsOutcome {
  const candies = roundCandies(round);
  if (candies.includes(PRIZE)) return RpsOutcome.ONE_WINNER;
  return candies.some(Boolean) ? RpsOutcome.ONE_LOSER : RpsOutcome.DRAW;
}
