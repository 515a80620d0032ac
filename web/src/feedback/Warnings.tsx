import type { ReactNode } from 'react';
import type { NoticeFragment } from '../generated/graphql';
import { Remedy } from '../options/Remedy';
import { LineLink } from './LineLink';

/** Reasons to doubt the answer, each with the control that settles it. */
export function Warnings({ notices }: { notices: readonly NoticeFragment[] }): ReactNode {
  const warnings = notices.filter(({ severity }) => severity === 'WARNING');
  if (warnings.length === 0) return null;
  return (
    <section className="warnings" aria-label="Warnings" role="alert">
      <h2>Check this before you rely on the result</h2>
      <ul>
        {warnings.map((warning, index) => (
          <li key={index}>
            <p>
              {warning.summary} <LineLink {...warning} />
            </p>
            <div className="remedies">
              <Remedy {...warning} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
