import type { ReactNode } from 'react';
import { choose, useSource } from '../state/tables';
import { useTable } from './table-context';

export function SkipToggle(): ReactNode {
  const { tab, isSkipping } = useTable();
  const { skipIncompleteRows } = useSource(tab).choices;
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={skipIncompleteRows ?? isSkipping}
        onChange={({ target }) => choose(tab, { skipIncompleteRows: target.checked })}
      />
      Skip incomplete rows
    </label>
  );
}
