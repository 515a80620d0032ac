import { type ErrorLike, ServerError } from '@apollo/client';
import type { ReactNode } from 'react';
import { IssueList } from './IssueList';
import { inputErrorOf } from './issues';

/** `fetch` throws a TypeError where nothing answers, and a proxy answers 502 for a server that is down. */
function isUnreachable(error: ErrorLike): boolean {
  return error instanceof TypeError || (ServerError.is(error) && error.statusCode === 502);
}

/** A server that hangs up on too large an upload looks the same as one that is down. */
const LARGE_TEXT = 1_000_000;

interface Props {
  error: ErrorLike;
  text: string;
  refetch: () => Promise<unknown>;
}

export function Failure({ error, text, refetch }: Props): ReactNode {
  const inputError = inputErrorOf(error);
  if (inputError) return <IssueList error={inputError} text={text} />;

  // A second failure comes back through `error`, so the rejection needs no handling.
  const retry = (): void => void refetch().catch(() => undefined);
  return (
    <div className="failure" role="alert">
      {isUnreachable(error) ? (
        <>
          <h2>The Umpire server is not reachable</h2>
          <p>
            Run <code>npm ci</code> and <code>npm start</code> at the root of the repository. If it listens
            anywhere but <code>http://127.0.0.1:4000</code>, start this app with <code>UMPIRE_URL</code> set
            to its address.
          </p>
          {text.length > LARGE_TEXT && (
            <p>
              If it is running, this text may be larger than its <code>MAX_BODY_BYTES</code> allows.
            </p>
          )}
        </>
      ) : (
        <>
          <h2>The server could not answer</h2>
          <p>{error.message}</p>
        </>
      )}
      <button onClick={retry}>Try again</button>
    </div>
  );
}
