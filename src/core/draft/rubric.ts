export enum DraftMetric {
  HEIGHT = 'HEIGHT',
  WINGSPAN = 'WINGSPAN',
  POINTS = 'POINTS',
  REBOUNDS = 'REBOUNDS',
  ASSISTS = 'ASSISTS',
}

/** A prospect's five measurements: lengths in centimetres, the rest per game. */
export interface Measurements {
  readonly heightCm: number;
  readonly wingspanCm: number;
  readonly points: number;
  readonly rebounds: number;
  readonly assists: number;
}

export interface Bounds {
  readonly low: number;
  readonly high: number;
}

export interface MetricSpec {
  readonly metric: DraftMetric;
  readonly key: keyof Measurements;
  /** Height and wingspan: measured in centimetres, and what a unicorn needs one of. */
  readonly isSize: boolean;
  readonly standard: Bounds;
  /** Wide enough for any real player, narrow enough to catch a wrong unit or column. */
  readonly accepted: Bounds;
}

function spec(
  metric: DraftMetric,
  key: keyof Measurements,
  [low, high]: readonly [number, number],
  [least, most]: readonly [number, number],
): MetricSpec {
  const isSize = metric === DraftMetric.HEIGHT || metric === DraftMetric.WINGSPAN;
  return { metric, key, isSize, standard: { low, high }, accepted: { low: least, high: most } };
}

export const METRICS: readonly MetricSpec[] = [
  spec(DraftMetric.HEIGHT, 'heightCm', [190, 220], [150, 250]),
  spec(DraftMetric.WINGSPAN, 'wingspanCm', [200, 250], [150, 270]),
  spec(DraftMetric.POINTS, 'points', [10, 20], [0, 100]),
  spec(DraftMetric.REBOUNDS, 'rebounds', [2, 6], [0, 60]),
  spec(DraftMetric.ASSISTS, 'assists', [3, 7], [0, 40]),
];

export interface Range extends Bounds {
  readonly metric: DraftMetric;
  readonly midpoint: number;
}

/** One range for each metric, in the order of `METRICS`. */
export type Rubric = readonly Range[];

export type CustomRanges = { readonly [Key in keyof Measurements]?: Bounds | null };

export function isAccepted({ accepted }: MetricSpec, value: number): boolean {
  return value >= accepted.low && value <= accepted.high;
}

/** The standard rubric with the given ranges in place of its own. Each needs finite `low < high`. */
export function makeRubric(custom: CustomRanges): Rubric {
  return METRICS.map(({ metric, key, standard }) => {
    const { low, high } = custom[key] ?? standard;
    return { metric, low, midpoint: decimalMidpoint(low, high), high };
  });
}

export const STANDARD_RUBRIC: Rubric = makeRubric({});

/** Averages the numbers as they are written, since in binary the midpoint of 0.1 and 0.2 is above 0.15. */
function decimalMidpoint(low: number, high: number): number {
  const terms = [low, high].map((value) => {
    const [mantissa, power] = value.toExponential().split('e');
    const [whole, fraction = ''] = mantissa.split('.');
    return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
  });
  const exponent = Math.min(...terms.map((term) => term.exponent));
  const [first, second] = terms.map((term) => term.digits * 10n ** BigInt(term.exponent - exponent));
  return Number(`${(first + second) * 5n}e${exponent - 1}`);
}
