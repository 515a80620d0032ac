import type { ReactNode } from 'react';
import { counted } from '../common/format';
import { JoinRemedies } from '../draft/JoinRemedies';
import { useTable } from '../options/table-context';
import { take } from '../options/take';
import { describeFile, tableOf } from '../state/tables';
import { ChoiceButtons } from './ChoiceButtons';
import { type Choice, type InputError, type Issue, sourceAt } from './issues';
import { LineLink } from './LineLink';

const LONGEST_QUOTE = 200;

/** What is wrong with the input, each beside its line, with the choices that would settle it. */
export function IssueList({ error: { issues, issueCount } }: { error: InputError }): ReactNode {
  const table = useTable();
  const { tab } = table;
  const file = describeFile(tableOf(sourceAt(issues[0]?.path, tab)));
  const quote = ({ line, path }: Issue): string | undefined =>
    tableOf(sourceAt(path, tab)).text.split('\n', line).at(-1)?.slice(0, LONGEST_QUOTE);
  // Many rows may have the same fault, and so the same choices. They stand by the first.
  const firstOffered = ({ choices = [] }: Issue, index: number): Choice[] => {
    const earlier = issues.slice(0, index).flatMap((issue) => issue.choices ?? []);
    return choices.filter(({ summary }) => earlier.every((choice) => choice.summary !== summary));
  };

  return (
    <div className="failure" role="alert">
      <h2>
        {counted(issueCount, 'problem')} in {file ?? 'the input'}
      </h2>
      <div className="remedies">{tab === 'draft' && <JoinRemedies issues={issues} />}</div>
      <ul>
        {issues.map((issue, index) => (
          <li key={index}>
            <p>{issue.summary}</p>
            {issue.line !== undefined && (
              <p className="quote">
                <LineLink {...issue} /> <code>{quote(issue)}</code>
              </p>
            )}
            <div className="remedies">
              <ChoiceButtons
                choices={firstOffered(issue, index)}
                isWaiting={table.loading}
                onTake={(choice) => take(choice, table)}
              />
            </div>
          </li>
        ))}
      </ul>
      {issueCount > issues.length && <p>These are the first {issues.length}.</p>}
    </div>
  );
}
