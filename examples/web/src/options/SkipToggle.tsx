import type { ReactNode } from 'react';
import { update, useStore } from '../state/store';

export function SkipToggle({ tab }: { tab: 'draft' | 'olympiad' }): ReactNode {
  const isOn = useStore((state) => state[tab].skipIncompleteRows);

  function toggle(skipIncompleteRows: boolean): void {
    update(tab, { skipIncompleteRows });
    // Other rows may give the provinces other numbers.
    if (tab === 'olympiad') update(tab, { against: [] });
  }

  return (
    <label className="check">
      <input type="checkbox" checked={isOn} onChange={({ target }) => toggle(target.checked)} />
      Skip incomplete rows
    </label>
  );
}
