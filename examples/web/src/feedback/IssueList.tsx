import type { ReactNode } from 'react';
import { counted } from '../common/format';
import { JoinButton } from '../draft/JoinButton';
import { Remedy, sourceAt } from '../options/Remedy';
import { useTable } from '../options/table-context';
import { fileNameOf } from '../state/sources';
import { useStore } from '../state/store';
import type { InputError, Issue } from './issues';
import { LineLink } from './LineLink';

const LONGEST_QUOTE = 200;

/** What is wrong with the input, each beside its line, under the controls that would settle it. */
export function IssueList({ error: { issues, issueCount } }: { error: InputError }): ReactNode {
  const { tab } = useTable();
  const sources = useStore((state) => state.sources);
  const fileName = fileNameOf(sources[sourceAt(issues[0]?.path, tab)]);
  const quote = ({ line, path }: Issue): string | undefined =>
    sources[sourceAt(path, tab)].text
      .split(/\r\n?|\n/, line)
      .at(-1)
      ?.slice(0, LONGEST_QUOTE);
  const remedies = new Map(issues.map((issue) => [String(issue.path), issue]));

  return (
    <div className="failure" role="alert">
      <h2>
        {counted(issueCount, 'problem')} in {fileName ?? 'the input'}
      </h2>
      <div className="remedies">
        {[...remedies].map(([key, { code, path }]) => (
          <Remedy key={key} code={code} path={path} />
        ))}
        {tab === 'draft' && issues.some(({ code }) => code === 'MISSING_COLUMN') && <JoinButton />}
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
