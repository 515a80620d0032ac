import type { ReactNode } from 'react';
import type { Answer } from '../common/useAnswer';
import { useHeld } from '../common/useHeld';
import { useTable } from '../options/table-context';
import { useTyping } from '../state/typing';
import { Failure } from './Failure';
import { IssueList } from './IssueList';
import { inputErrorOf, isOfSetting, sourceAt } from './issues';

/** Says why there is no answer, or why the one below is out of date. A line that is still being typed is no cause for alarm. */
export function Trouble({
  query: { error, loading, retry },
  hasAnswer,
}: {
  query: Answer;
  hasAnswer: boolean;
}): ReactNode {
  const { tab, issues, isStale } = useTable();
  const typed = useTyping(({ at }) => at);
  const refusal = inputErrorOf(error);
  const ofTable = issues.filter((issue) => !isOfSetting(issue));
  const isOnTypedLine = ofTable.every(
    ({ line, path }) => typed && line === typed.line && sourceAt(path, tab) === typed.source,
  );
  const isUnfinished = useHeld(isOnTypedLine, loading);
  if (!isStale) return null;

  const last = hasAnswer && 'This is the last good answer.';
  if (ofTable.length === 0 && issues.length > 0)
    return <p className="stale">{last} Correct the setting above.</p>;
  if (refusal && isUnfinished)
    return (
      <p className="stale">
        <b>{last}</b> {ofTable[0]?.summary}
      </p>
    );
  return (
    <>
      {refusal ? (
        <IssueList
          error={{ issues: ofTable, issueCount: refusal.issueCount - refusal.issues.length + ofTable.length }}
        />
      ) : (
        error && <Failure error={error} retry={retry} />
      )}
      {last && <p className="stale">{last} It is out of date.</p>}
    </>
  );
}
