import type { ReactNode } from 'react';
import { formatNumber } from './format';

interface Props {
  /** What is paged, in the plural. */
  label: string;
  offset: number;
  size: number;
  total: number;
  onChange: (offset: number) => void;
}

export function Pager({ label, offset, size, total, onChange }: Props): ReactNode {
  if (total <= size) return null;
  const last = Math.floor((total - 1) / size) * size;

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
