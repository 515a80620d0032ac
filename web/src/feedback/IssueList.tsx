import type { ReactNode } from 'react';
import { counted } from '../common/format';
import { JoinRemedies } from '../draft/JoinRemedies';
import { Remedy, sourceAt } from '../options/Remedy';
import { useTable } from '../options/table-context';
import { describeFile } from '../state/sources';
import { useStore } from '../state/store';
import type { InputError, Issue } from './issues';
import { LineLink } from './LineLink';

const LONGEST_QUOTE = 200;

interface Props {
  error: InputError;
  /** Where the problems are, if not in a table. */
  place?: string;
}

/** What is wrong with the input, each beside its line, under the controls that would settle it. */
export function IssueList({ error: { issues, issueCount }, place }: Props): ReactNode {
  const { tab } = useTable();
  const sources = useStore((state) => state.sources);
  const file = describeFile(sources[sourceAt(issues[0]?.path, tab)]);
  const quote = ({ line, path }: Issue): string | undefined =>
    sources[sourceAt(path, tab)].text
      .split(/\r\n?|\n/, line)
      .at(-1)
      ?.slice(0, LONGEST_QUOTE);
  // Both ends of a range have one control.
  const keyOf = ({ path }: Issue): string => String(path?.[0] === 'rubric' ? path.slice(0, 2) : path);
  const remedies = new Map(issues.map((issue) => [keyOf(issue), issue]));

  return (
    <div className="failure" role="alert">
      <h2>
        {counted(issueCount, 'problem')} in {place ?? file ?? 'the input'}
      </h2>
      <div className="remedies">
        {[...remedies].map(([key, { code, path, column }]) => (
          <Remedy key={key} code={code} path={path} column={column} />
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
