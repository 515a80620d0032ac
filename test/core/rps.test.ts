import { RpsGesture } from '../../src/core/rps/round';
import { rps } from '../support/services';

const GESTURES = { R: RpsGesture.ROCK, S: RpsGesture.SCISSORS, P: RpsGesture.PAPER };
const play = (...rounds: string[]) =>
  rps.score({
    rounds: rounds.map(([a, b, c]) => ({ first: GESTURES[a], second: GESTURES[b], third: GESTURES[c] })),
  });

const ALL_ROUNDS = [
  ['RSS SPP PRR', [2, 0, 0], 'ONE_WINNER'],
  ['SRS PSP RPR', [0, 2, 0], 'ONE_WINNER'],
  ['SSR PPS RRP', [0, 0, 2], 'ONE_WINNER'],
  ['SRR PSS RPP', [0, 1, 1], 'ONE_LOSER'],
  ['RSR SPS PRP', [1, 0, 1], 'ONE_LOSER'],
  ['RRS SSP PPR', [1, 1, 0], 'ONE_LOSER'],
  ['RRR SSS PPP RSP RPS SRP SPR PRS PSR', [0, 0, 0], 'DRAW'],
].flatMap(([rounds, candies, outcome]) =>
  (rounds as string).split(' ').map((round) => ({ round, candies, outcome })),
);

test('all 27 rounds are scored', () => {
  expect(new Set(ALL_ROUNDS.map(({ round }) => round)).size).toBe(27);
  const scored = ALL_ROUNDS.map(({ round }) => {
    const [{ candies, outcome }] = play(round).roundPage({});
    return { round, candies, outcome };
  });
  expect(scored).toEqual(ALL_ROUNDS);
});

test('equals share the better place, and wins are counted by kind', () => {
  expect(play('RSS', 'SRR', 'RRS', 'PPP').players).toEqual([
    { seat: 1, name: 'Andrey', candies: 3, place: 1, soleWins: 1, sharedWins: 1 },
    { seat: 2, name: 'Boris', candies: 2, place: 2, soleWins: 0, sharedWins: 2 },
    { seat: 3, name: 'Vladimir', candies: 1, place: 3, soleWins: 0, sharedWins: 1 },
  ]);
  expect(play('RRS').players.map(({ place }) => place)).toEqual([1, 1, 3]);
});

test('totals run from the first round, whatever the page', () => {
  const page = play('RSS', 'SRR', 'RRS').roundPage({ offset: 1 });
  expect(page.map(({ number, totals }) => [number, ...totals])).toEqual([
    [2, 2, 1, 1],
    [3, 3, 2, 1],
  ]);
});
