import type { ReactNode } from 'react';
import { Pager } from '../common/Pager';
import type { Paging } from '../common/useOffsets';
import type { Path } from './issues';
import { LineLink } from './LineLink';

export const NOTICE_PAGE_SIZE = 100;

interface Props {
  id?: string;
  label: string;
  notices: readonly { summary: string; line?: number | null; path?: Path | null }[];
  /** Where the notices are one page of a longer list. */
  paging?: Paging & { total: number };
  children?: ReactNode;
}

export function Notices({ id, label, notices, paging, children }: Props): ReactNode {
  if ((paging?.total ?? notices.length) === 0) return null;
  return (
    <section id={id} className="card stack notices" aria-label={label} tabIndex={-1}>
      <h2>{label}</h2>
      <ul>
        {notices.map((notice, index) => (
          <li key={index}>
            {notice.summary} <LineLink {...notice} />
          </li>
        ))}
      </ul>
      {paging && <Pager label={label.toLowerCase()} size={NOTICE_PAGE_SIZE} {...paging} />}
      {children}
    </section>
  );
}
