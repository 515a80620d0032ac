import { formatNumber } from '../common/format';
import type { DraftMetric, RangeFragment } from '../generated/graphql';

const CM_PER_INCH = 2.54;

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

export function formatFeet(centimetres: number): string {
  const inches = Math.round((100 * centimetres) / CM_PER_INCH) / 100;
  return `${Math.floor(inches / 12)}′${formatNumber(inches % 12, 2)}″`;
}
