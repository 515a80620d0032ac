import { type ReactNode, useEffect } from 'react';
import { formatNumber } from './format';
import type { Paging } from './useOffsets';

interface Props extends Paging {
  /** What is paged, in the plural. */
  label: string;
  size: number;
  total: number;
}

export function Pager({ label, offset, size, total, onChange }: Props): ReactNode {
  const last = Math.max(Math.ceil(total / size) - 1, 0) * size;
  // An edit can shorten the list, and take away the page that was in view.
  useEffect(() => void (offset > 0 && offset >= total && onChange(last)));
  if (total <= size) return null;

  // `disabled` would drop the focus on reaching either end.
  const step = (name: string, sign: string, target: number): ReactNode => (
    <button aria-label={`${name} page`} aria-disabled={target === offset} onClick={() => onChange(target)}>
      {sign}
    </button>
  );

  return (
    <nav className="pager" aria-label={`Pages of ${label}`}>
      <span aria-live="polite">
        {formatNumber(offset + 1)}–{formatNumber(Math.min(offset + size, total))} of {formatNumber(total)}
      </span>
      <div>
        {step('First', '«', 0)}
        {step('Previous', '‹', Math.max(offset - size, 0))}
        {step('Next', '›', offset + size < total ? offset + size : offset)}
        {step('Last', '»', Math.max(last, offset))}
      </div>
    </nav>
  );
}
