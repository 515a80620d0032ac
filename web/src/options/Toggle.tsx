import type { ReactNode } from 'react';
import { choose, useSource } from '../state/tables';
import { useTable } from './table-context';

const LABELS = {
  skipIncompleteRows: 'Skip incomplete rows',
  rankWithoutProvince: 'Rank rows without a province',
};

/** @param recorded What a result file says, which holds until the user chooses. Its skipped rows say that they are to be skipped. */
export function Toggle({
  option,
  recorded,
}: {
  option: keyof typeof LABELS;
  recorded?: boolean | null;
}): ReactNode {
  const { tab, has } = useTable();
  const chosen = useSource(tab).choices[option];
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={chosen ?? recorded ?? (option === 'skipIncompleteRows' && has('ROW_SKIPPED'))}
        onChange={({ target }) => choose(tab, { [option]: target.checked })}
      />
      {LABELS[option]}
    </label>
  );
}
