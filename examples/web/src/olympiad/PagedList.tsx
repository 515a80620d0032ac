import { type ReactNode, useState } from 'react';
import { counted } from '../common/format';
import { Pager } from '../common/Pager';

const PAGE_SIZE = 12;

interface Props {
  label: string;
  tone: 'rival' | 'gain';
  items: readonly string[];
}

/** Provinces that are all at hand, drawn a page at a time: there can be thousands. */
export function PagedList({ label, tone, items }: Props): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <section className="paged-list" aria-label={label}>
      <h4>
        {label} <span className="hint">{counted(items.length, 'province')}</span>
      </h4>
      <ul className={tone}>
        {items.slice(offset, offset + PAGE_SIZE).map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
      <Pager
        label={`“${label}”`}
        offset={offset}
        size={PAGE_SIZE}
        total={items.length}
        onChange={setOffset}
      />
    </section>
  );
}
