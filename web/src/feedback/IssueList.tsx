import type { ReactNode } from 'react';
import { rivalsOf } from '../../../src/options/table-options';
import { counted } from '../common/format';
import { JoinRemedies } from '../draft/JoinRemedies';
import { ColumnSelect } from '../options/ColumnSelect';
import { useTable } from '../options/table-context';
import { take } from '../options/take';
import { describeFile, tableOf } from '../state/tables';
import { ChoiceButtons } from './ChoiceButtons';
import { type InputError, type Issue, sourceAt } from './issues';
import { LineLink } from './LineLink';

const LONGEST_QUOTE = 200;

/** What is wrong with the input, each beside its line, under the choices that would settle it. */
export function IssueList({ error: { issues, issueCount } }: { error: InputError }): ReactNode {
  const table = useTable();
  const { tab } = table;
  const file = describeFile(tableOf(sourceAt(issues[0]?.path, tab)));
  const quote = ({ line, path }: Issue): string | undefined =>
    tableOf(sourceAt(path, tab)).text.split('\n', line).at(-1)?.slice(0, LONGEST_QUOTE);
  // Many rows may have the same fault, and so the same choices.
  const choices = new Map(
    issues.flatMap((issue) => issue.choices ?? []).map((choice) => [choice.summary, choice]),
  );
  const picks = issues.flatMap(({ candidates, path = [] }) =>
    candidates && path.at(-2) === 'columns' ? [path] : [],
  );

  return (
    <div className="failure" role="alert">
      <h2>
        {counted(issueCount, 'problem')} in {file ?? 'the input'}
      </h2>
      <div className="remedies">
        <ChoiceButtons choices={[...choices.values()]} onTake={(choice) => take(choice, table)} />
      </div>
      <div className="remedies">
        {picks.flatMap((path) =>
          rivalsOf(String(path.at(-1))).map((role) => (
            <ColumnSelect
              key={`${String(path)} ${role}`}
              role={role}
              only={role === 'name' ? sourceAt(path, tab) : undefined}
            />
          )),
        )}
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
