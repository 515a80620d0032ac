import type { ReactNode } from 'react';
import type { NoticeFragment } from '../generated/graphql';

const MOST_SHOWN = 30;
/** How many notices to ask for. The extra one tells whether there are more. */
export const NOTICE_LIMIT = MOST_SHOWN + 1;

export function Notices({ notices }: { notices: readonly NoticeFragment[] }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <details className="card notices" open>
      <summary>How the input was read</summary>
      <ul aria-label="Notices" tabIndex={0}>
        {notices.slice(0, MOST_SHOWN).map(({ message, line }, index) => (
          <li key={index}>
            {line !== null && <b>Line {line}</b>} <span>{message}</span>
          </li>
        ))}
        {notices.length > MOST_SHOWN && <li>These are the first {MOST_SHOWN} notices.</li>}
      </ul>
    </details>
  );
}
