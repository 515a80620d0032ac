import type { ReactNode } from 'react';
import { choose, useSource } from '../state/tables';
import { useTable } from './table-context';

/** A result file has rows skipped unasked. */
export function SkipToggle(): ReactNode {
  const { tab, has } = useTable();
  const { skipIncompleteRows } = useSource(tab).choices;
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={skipIncompleteRows ?? has('ROW_SKIPPED')}
        onChange={({ target }) => choose(tab, { skipIncompleteRows: target.checked })}
      />
      Skip incomplete rows
    </label>
  );
}
