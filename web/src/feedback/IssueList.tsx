import type { ReactNode } from 'react';
import { counted } from '../common/format';
import { JoinRemedies } from '../draft/JoinRemedies';
import { Remedy } from '../options/Remedy';
import { useTable } from '../options/table-context';
import { describeFile, tableOf } from '../state/tables';
import { type InputError, type Issue, sourceAt } from './issues';
import { LineLink } from './LineLink';

const LONGEST_QUOTE = 200;

/** What is wrong with the input, each beside its line, under the controls that would settle it. */
export function IssueList({ error: { issues, issueCount } }: { error: InputError }): ReactNode {
  const { tab } = useTable();
  const file = describeFile(tableOf(sourceAt(issues[0]?.path, tab)));
  const quote = ({ line, path }: Issue): string | undefined =>
    tableOf(sourceAt(path, tab)).text.split('\n', line).at(-1)?.slice(0, LONGEST_QUOTE);
  const remedies = new Map(issues.map((issue) => [String(issue.path), issue]));

  return (
    <div className="failure" role="alert">
      <h2>
        {counted(issueCount, 'problem')} in {file ?? 'the input'}
      </h2>
      <div className="remedies">
        {[...remedies].map(([key, issue]) => (
          <Remedy key={key} {...issue} />
        ))}
        {tab === 'draft' && <JoinRemedies issues={issues} />}
      </div>
      <ul>
        {issues.map((issue, index) => (
          <li key={index}>
            <p>{issue.summary}</p>
            {issue.line !== undefined && (
              <p className="quote">
                <LineLink {...issue} /> <code>{quote(issue)}</code>
              </p>
            )}
          </li>
        ))}
      </ul>
      {issueCount > issues.length && <p>These are the first {issues.length}.</p>}
    </div>
  );
}
