import type { ReactNode } from 'react';
import { update, useStore } from '../state/store';

export function SkipToggle({ tab }: { tab: 'draft' | 'olympiad' }): ReactNode {
  const isOn = useStore((state) => state[tab].skipIncompleteRows);
  return (
    <label className="check">
      <input
        type="checkbox"
        data-control="skip"
        checked={isOn}
        onChange={({ target }) => update(tab, { skipIncompleteRows: target.checked })}
      />
      Skip incomplete rows
    </label>
  );
}
