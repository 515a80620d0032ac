import type { ReactNode } from 'react';
import { NumberInput } from '../common/NumberInput';
import { update, useStore } from '../state/store';
import { STANDARD_PERCENT } from './useOlympiad';

export function DiplomaPercent(): ReactNode {
  const diplomaPercent = useStore(({ olympiad }) => olympiad.diplomaPercent);
  return (
    <label className="field">
      Percentage who earn a diploma
      <NumberInput
        data-control="percentage"
        placeholder={String(STANDARD_PERCENT)}
        value={diplomaPercent}
        onChange={(typed) => update('olympiad', { diplomaPercent: typed })}
      />
    </label>
  );
}
