import type { ReactNode } from 'react';
import type { NoticeFragment } from '../generated/graphql';
import { LineLink } from './LineLink';

interface Props {
  id?: string;
  label: string;
  notices: readonly NoticeFragment[];
  /** A pager. */
  children?: ReactNode;
}

export function Notices({ id, label, notices, children }: Props): ReactNode {
  if (notices.length === 0) return null;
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
      {children}
    </section>
  );
}
