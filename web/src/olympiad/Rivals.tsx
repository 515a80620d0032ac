import { type ReactNode, useState } from 'react';
import { counted } from '../common/format';
import { Pager } from '../common/Pager';
import type { NamedProvince } from './labels';

const PAGE_SIZE = 12;

interface Props {
  label: string;
  rivals: readonly NamedProvince[];
  onWithdraw?: (name: string) => void;
}

/** The provinces to appeal against. They are all at hand, but there can be thousands, so they are drawn a page at a time. */
export function Rivals({ label, rivals, onWithdraw }: Props): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <section className="stack" aria-label={label} tabIndex={-1}>
      <h4>
        {label} <span className="hint">{counted(rivals.length, 'province')}</span>
      </h4>
      <ul className="chips">
        {rivals.slice(offset, offset + PAGE_SIZE).map(({ number, name }) => (
          <li key={number}>
            {name}
            {onWithdraw && (
              <button className="link" aria-label={`Withdraw ${name}`} onClick={() => onWithdraw(name)} />
            )}
          </li>
        ))}
      </ul>
      <Pager label="rivals" offset={offset} size={PAGE_SIZE} total={rivals.length} onChange={setOffset} />
    </section>
  );
}
