import type { ReactNode } from 'react';
import type { RangeFragment } from '../generated/graphql';
import { formatFeet, formatValue, isLength } from './measures';

/** A player's value. A length is in centimetres, with feet and inches too. */
export function Value({ value, range }: { value: number; range: RangeFragment }): ReactNode {
  return (
    <span className="value">
      <data value={value}>{formatValue(value, range)}</data>{' '}
      {isLength(range.metric) && <small>{formatFeet(value)}</small>}
    </span>
  );
}
