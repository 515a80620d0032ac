import type { ReactNode } from 'react';
import { counted } from './format';
import type { InputError } from './issues';

const LONGEST_QUOTE = 200;

/** What is wrong with the input, each beside the line it is about. */
export function IssueList({
  error: { issues, issueCount },
  text,
}: {
  error: InputError;
  text: string;
}): ReactNode {
  const lines = text.split(/\r\n?|\n/, Math.max(...issues.map(({ line = 0 }) => line)));
  return (
    <div className="failure" role="alert">
      <h2>{counted(issueCount, 'problem')} in the input</h2>
      {issues.some(({ candidates }) => candidates) && (
        <strong>Pick the column to use, under the input.</strong>
      )}
      <ul>
        {issues.map(({ message, line }, index) => (
          <li key={index}>
            <p>{message}</p>
            {line !== undefined && (
              <p className="quote">
                <b>Line {line}</b> <code>{lines[line - 1]?.slice(0, LONGEST_QUOTE)}</code>
              </p>
            )}
          </li>
        ))}
      </ul>
      {issueCount > issues.length && <p>These are the first {issues.length}.</p>}
    </div>
  );
}
