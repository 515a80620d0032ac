import type { ReactNode } from 'react';
import { isQuestion } from '../../../src/diagnostics/codes';
import type { Answer } from '../common/useAnswer';
import { useHeld } from '../common/useHeld';
import { useTable } from '../options/table-context';
import { take } from '../options/take';
import { useTyping } from '../state/typing';
import { Failure } from './Failure';
import { IssueList } from './IssueList';
import { inputErrorOf, isOfSetting, sourceAt } from './issues';
import { Questions } from './Questions';

interface Props {
  query: Answer;
  /** The last good answer, if there is one. */
  children: ReactNode;
}

/** Says why there is no answer, or why the one below is out of date. A line that is still being typed is no cause for alarm. */
export function Trouble({ query: { error, loading, retry }, children }: Props): ReactNode {
  const table = useTable();
  const { tab, issues, isStale } = table;
  const typed = useTyping(({ at }) => at);
  const refusal = inputErrorOf(error);
  const ofTable = issues.filter((issue) => !isOfSetting(issue));
  const isOnTypedLine = ofTable.every(
    ({ line, path }) => typed && line === typed.line && sourceAt(path, tab) === typed.source,
  );
  const isUnfinished = useHeld(isOnTypedLine, loading);
  if (ofTable.some(({ code }) => isQuestion(code)))
    return <Questions questions={ofTable} isWaiting={loading} onTake={(choice) => take(choice, table)} />;

  function reason(): ReactNode {
    const last = children && 'This is the last good answer.';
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
            error={{
              issues: ofTable,
              issueCount: refusal.issueCount - refusal.issues.length + ofTable.length,
            }}
          />
        ) : (
          error && <Failure error={error} retry={retry} />
        )}
        {last && <p className="stale">{last} It is out of date.</p>}
      </>
    );
  }

  return (
    <>
      {isStale && reason()}
      {children}
    </>
  );
}
