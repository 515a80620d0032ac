import { formatNumber } from '../common/format';
import { numberIn } from '../common/numbers';
import type { DraftMetric, RangeFragment } from '../generated/graphql';

const CM_PER_INCH = 2.54;
const IMPERIAL = /^(?:(\d) ?(?:['’′-]|ft\.?) ?)?([\d.,]*) ?(["”″]|''|’’|in\.?)?$/i;

export function isLength(metric: DraftMetric): boolean {
  return metric === 'HEIGHT' || metric === 'WINGSPAN';
}

/** A value with few decimals, but with as many more as it takes to stay in its band: 14.9997 is not 15. */
export function formatValue(value: number, { metric, low, midpoint, high }: RangeFragment): string {
  const bandOf = (amount: number): number =>
    Number(amount >= low) + Number(amount >= midpoint) + Number(amount > high);
  let decimals = isLength(metric) ? 1 : 2;
  while (decimals < 20 && bandOf(Number(value.toFixed(decimals))) !== bandOf(value)) decimals++;
  return formatNumber(Number(value.toFixed(decimals)), decimals);
}

/** @param round A length that is to be reached is rounded up. */
export function formatFeet(centimetres: number, round: (amount: number) => number = Math.round): string {
  const inches = round(withoutNoise((100 * centimetres) / CM_PER_INCH)) / 100;
  return `${Math.floor(inches / 12)}′${formatNumber(inches % 12, 2)}″`;
}

/** A typed length in centimetres: `198`, `198 cm`, `1,98 m`, `78"`, `6'6"` or `6-6`. */
export function lengthIn(typed = ''): number | undefined {
  const [, feet, rest, mark] = IMPERIAL.exec(typed.trim()) ?? [];
  if (!feet && !mark) {
    const amount = numberIn(typed.replace(/(c?m|с?м)\s*$/i, ''));
    return amount && /[^cс][mм]\s*$/i.test(typed) ? withoutNoise(100 * amount) : amount;
  }
  const inches = feet && !rest ? 0 : numberIn(rest);
  if (inches === undefined || (feet && inches >= 12)) return undefined;
  return withoutNoise((12 * Number(feet ?? 0) + inches) * CM_PER_INCH);
}

function withoutNoise(amount: number): number {
  return Number(amount.toFixed(8));
}
