import { PRIZE, type Round, roundCandies, SEATS } from './round';

export interface Standing {
  readonly candies: number;
  readonly place: number;
  readonly soleWins: number;
  readonly sharedWins: number;
}

/** The three seats' results, in seat order. Equals share the better place. O(rounds). */
export function standingsOf(rounds: readonly Round[]): Standing[] {
  const seats = Array.from({ length: SEATS }, () => ({ candies: 0, soleWins: 0, sharedWins: 0 }));
  for (const round of rounds) {
    roundCandies(round).forEach((candies, seat) => {
      seats[seat].candies += candies;
      if (candies === PRIZE) seats[seat].soleWins++;
      else if (candies > 0) seats[seat].sharedWins++;
    });
  }
  return seats.map((own) => ({
    ...own,
    place: 1 + seats.filter((other) => other.candies > own.candies).length,
  }));
}

/** Candies won up to and including each round: entry `SEATS * round + seat`, both from 0. O(rounds). */
export function runningTotals(rounds: readonly Round[]): Int32Array {
  const totals = new Int32Array(SEATS * rounds.length);
  rounds.forEach((round, index) => {
    roundCandies(round).forEach((candies, seat) => {
      const entry = SEATS * index + seat;
      totals[entry] = candies + (index === 0 ? 0 : totals[entry - SEATS]);
    });
  });
  return totals;
}
