/** Every randomised test starts from this, so a failure repeats. Set SEED to explore. */
export const SEED = Number(process.env.SEED ?? 20_261_225);

/** The options of a property test. `npm test` does a fifth of its runs, or all of them if LONG is set. */
export const seeded = (runs: number) => ({
  seed: SEED,
  numRuns: Math.ceil(process.env.LONG ? runs : runs / 5),
});

/** A slow test, which runs only if LONG is set. */
export function longTest(name: string, run: () => Promise<void>) {
  if (process.env.LONG) test(name, run);
}

/** A linear congruential generator of whole numbers below a bound. */
export function randomFrom(seed: number) {
  let state = seed >>> 0;
  return (bound: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function shuffled<Item>(items: readonly Item[], seed = SEED) {
  const random = randomFrom(seed);
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

export const sortedRanking = (provinces: number) =>
  Array.from({ length: 4 * provinces }, (_, index) => (index >> 2) + 1);
export const randomRanking = (provinces: number) => shuffled(sortedRanking(provinces));
