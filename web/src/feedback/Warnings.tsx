import type { ReactNode } from 'react';
import type { NoticeFragment } from '../generated/graphql';
import { Remedy } from '../options/Remedy';
import type { FileRemark } from './fileRemarks';
import { LineLink } from './LineLink';

interface Props {
  notices: readonly NoticeFragment[];
  ofFiles: readonly FileRemark[];
}

/** Reasons to doubt the answer, each with the control that settles it. */
export function Warnings({ notices, ofFiles }: Props): ReactNode {
  const warnings = notices.filter(({ severity }) => severity === 'WARNING');
  if (warnings.length + ofFiles.length === 0) return null;
  return (
    <section className="warnings" aria-label="Warnings" role="alert">
      <h2>Check this before you rely on the result</h2>
      <ul>
        {ofFiles.map(({ text, remedy }) => (
          <li key={text}>
            <p>{text}</p>
            <div className="remedies">{remedy}</div>
          </li>
        ))}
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
