import type { ReactNode } from 'react';
import type { NoticeFragment } from '../generated/graphql';
import { LineLink } from './LineLink';

interface Props {
  label: string;
  notices: readonly NoticeFragment[];
  /** A pager. */
  children?: ReactNode;
}

export function Notices({ label, notices, children }: Props): ReactNode {
  if (notices.length === 0) return null;
  return (
    <section className="card stack notices" aria-label={label}>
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
