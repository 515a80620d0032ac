import fc from 'fast-check';
import { BANDS } from '../../src/core/draft/bands';
import { METRICS } from '../../src/core/draft/rubric';
import { fixture } from '../support/files';
import { seeded } from '../support/random';
import { draft } from '../support/services';

// The categories are those of two solutions accepted for Baekjoon problem 18099, which agree on every row.
const rows = fixture('draft-bands.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t').map(Number));
const playerOf = ([heightCm, wingspanCm, points, rebounds, assists]: number[]) => ({
  heightCm,
  wingspanCm,
  points,
  rebounds,
  assists,
});
const grade = (player, rubric?) => draft.grade({ players: [player], rubric }).playerPage({})[0];

test('every combination of bands gets its accepted category', () => {
  const board = draft.grade({ players: rows.map(playerOf) });
  expect(rows).toHaveLength(1024);
  expect(board.playerPage({}).map(({ categoryCode }) => categoryCode)).toEqual(rows.map((row) => row[5]));
  expect(board.counts.map(({ count }) => count)).toEqual([97, 270, 385, 272]);
});

test.each([
  [[221, 200, 21, 7, 0], 'THREE_ABOVE_WITH_SIZE'],
  [[150, 150, 21, 7, 8], 'TWO_ABOVE_ONE_UPPER'],
  [[205, 225, 15, 2, 3], 'NONE_BELOW_THREE_UPPER'],
  [[221, 225, 0, 0, 0], 'ONE_ABOVE_ONE_UPPER'],
  [[205, 225, 15, 2, 2], 'THREE_UPPER'],
  [[250, 224, 14, 3, 4], 'NO_RULE_MET'],
])('%j meets %s first', (values, rule) => {
  expect(grade(playerOf(values)).rule).toBe(rule);
});

test.each([
  [9.99, 'BELOW_RANGE'],
  [10, 'LOWER_HALF'],
  [14.99, 'LOWER_HALF'],
  [15, 'UPPER_HALF'],
  [20, 'UPPER_HALF'],
  [20.01, 'ABOVE_RANGE'],
])('%d points is %s', (value, band) => {
  expect(grade(playerOf([200, 200, value, 0, 0])).listRatings()[2]).toEqual({
    metric: 'POINTS',
    value,
    band,
  });
});

test('the midpoint of a decimal range is the decimal one', () => {
  for (let low = 0; low < 100; low++) {
    for (let high = low + 1; high < 100; high++) {
      const { rubric } = draft.grade({
        players: [],
        rubric: { assists: { low: low / 10, high: high / 10 } },
      });
      expect(rubric[4].midpoint).toBe(Number(`${5 * (low + high)}e-2`));
    }
  }
});

describe('promotions', () => {
  /** Found by regrading the player at the least value of every band. */
  function byRegrading(player, ranges?) {
    const own = grade(player, ranges).categoryCode;
    return draft
      .grade({ players: [], rubric: ranges })
      .rubric.flatMap(({ metric, low, midpoint, high }, index) => {
        const { key, accepted } = METRICS[index];
        return [low, midpoint, high]
          .map((threshold, step) => ({
            threshold,
            band: BANDS[step + 1],
            value: step === 2 ? threshold + 0.001 : threshold,
          }))
          .filter(({ value }) => value > player[key] && value <= accepted.high)
          .map((option) => ({ ...option, lifted: grade({ ...player, [key]: option.value }, ranges) }))
          .filter(({ lifted }) => lifted.categoryCode < own)
          .slice(0, 1)
          .map(({ threshold, band, lifted }) => ({ metric, band, threshold, category: lifted.category }));
      });
  }

  test('each gives the category it claims, no lower band does, and none is left out', () => {
    for (const player of rows.map(playerOf))
      expect(grade(player).listPromotions()).toEqual(byRegrading(player));
  });

  test('the same holds for custom ranges, also those that end at the largest accepted value', () => {
    const tenths = ({ accepted }) =>
      fc.integer({ min: accepted.low * 10, max: accepted.high * 10 }).map((value) => value / 10);
    const range = (spec) =>
      fc
        .uniqueArray(fc.oneof(tenths(spec), fc.constant(spec.accepted.high)), { minLength: 2, maxLength: 2 })
        .map((ends) => ({ low: Math.min(...ends), high: Math.max(...ends) }));
    const byMetric = (make) => fc.record(Object.fromEntries(METRICS.map((spec) => [spec.key, make(spec)])));
    fc.assert(
      fc.property(byMetric(tenths), byMetric(range), (player, ranges) => {
        expect(grade(player, ranges).listPromotions()).toEqual(byRegrading(player, ranges));
      }),
      seeded(500),
    );
  });
});
