import type { ReactNode } from 'react';
import { choose, useSource } from '../state/tables';
import { useTable } from './table-context';

export function SkipToggle(): ReactNode {
  const { tab } = useTable();
  const { skipIncompleteRows = false } = useSource(tab).choices;
  return (
    <label className="check">
      <input
        type="checkbox"
        data-control="skip"
        checked={skipIncompleteRows}
        onChange={({ target }) => choose(tab, { skipIncompleteRows: target.checked })}
      />
      Skip incomplete rows
    </label>
  );
}
