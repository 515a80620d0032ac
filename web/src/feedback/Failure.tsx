import type { ErrorLike } from '@apollo/client';
import type { ReactNode } from 'react';
import { explain } from './explain';
import { IssueList } from './IssueList';
import { inputErrorOf } from './issues';

export function Failure({ error, retry }: { error: ErrorLike; retry: () => void }): ReactNode {
  const inputError = inputErrorOf(error);
  if (inputError) return <IssueList error={inputError} />;
  return (
    <div className="failure" role="alert">
      <h2>There is no answer</h2>
      <p>{explain(error)}</p>
      <button onClick={retry}>Try again</button>
    </div>
  );
}
