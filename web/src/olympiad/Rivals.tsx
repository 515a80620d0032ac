import type { ReactNode } from 'react';
import { counted } from '../common/format';
import { Pager } from '../common/Pager';
import { useStateFor } from '../common/useStateFor';
import type { NamedProvince } from './labels';

const PAGE_SIZE = 12;

/** The provinces to appeal against. They are all at hand, but there can be thousands, so they are drawn a page at a time. */
export function Rivals({ label, rivals }: { label: string; rivals: readonly NamedProvince[] }): ReactNode {
  const [offset, setOffset] = useStateFor([rivals.length], 0);
  return (
    <section className="stack" aria-label={label}>
      <h4>
        {label} <span className="hint">{counted(rivals.length, 'province')}</span>
      </h4>
      <ul className="chips">
        {rivals.slice(offset, offset + PAGE_SIZE).map(({ number, name }) => (
          <li key={number}>{name}</li>
        ))}
      </ul>
      <Pager label="rivals" offset={offset} size={PAGE_SIZE} total={rivals.length} onChange={setOffset} />
    </section>
  );
}
