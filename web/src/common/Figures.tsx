import type { ReactNode } from 'react';
import { formatNumber } from './format';

/** Headline numbers, by their labels. */
export function Figures({ figures }: { figures: Readonly<Record<string, number>> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
