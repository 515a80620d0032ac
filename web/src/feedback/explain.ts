import { CombinedGraphQLErrors, type ErrorLike, ServerError } from '@apollo/client';
import { TimeoutError } from 'rxjs';
import { formatNumber } from '../common/format';

const BUSY = 'The server is too busy just now, or is restarting. Try again in a moment.';
const TOO_LARGE = 'This table is larger than the server allows.';
const REMEDY = 'Whoever runs the server can raise its limits.';
const TOO_LONG = `${TOO_LARGE} Delete the columns that are not needed. ${REMEDY}`;
const UNREACHABLE = 'The server is not reachable. Check your connection, and that it is running.';
const UNEXPECTED = 'Something went wrong on the server.';

const BY_STATUS: Partial<Record<number, string>> = {
  413: TOO_LONG,
  429: BUSY,
  502: UNREACHABLE,
  503: BUSY,
  504: BUSY,
};
const SIZES = ['MAX_BODY_BYTES', 'MAX_WORK', 'MAX_ANSWER_BYTES', 'WORKER_HEAP_MB'];
const UNITS: Partial<Record<string, string>> = {
  MAX_PLAYERS: 'players',
  MAX_ROUNDS: 'rounds',
  MAX_PARTICIPANTS: 'participants',
};

/** Whether the same request may well pass a little later. */
export function isPassing(error: ErrorLike | undefined): boolean {
  if (CombinedGraphQLErrors.is(error)) return error.errors[0]?.extensions?.code === 'OVERLOADED';
  return error instanceof TypeError || (ServerError.is(error) && [502, 503].includes(error.statusCode));
}

/** Whether a shorter text or a smaller reply might pass. */
export function isTooLarge(error: ErrorLike | undefined): boolean {
  if (ServerError.is(error)) return error.statusCode === 413;
  return CombinedGraphQLErrors.is(error) && SIZES.includes(String(error.errors[0]?.extensions?.limit));
}

/** A plain sentence for a failure that is not about the table's content. */
export function explain(error: ErrorLike): string {
  if (error instanceof TimeoutError) return 'The server took too long to answer.';
  // This is how `fetch` fails, also when a server hangs up on too large an upload.
  if (error instanceof TypeError) return `${UNREACHABLE} If it is, the table may be larger than it allows.`;
  if (ServerError.is(error)) return BY_STATUS[error.statusCode] ?? UNEXPECTED;
  if (!CombinedGraphQLErrors.is(error)) return UNEXPECTED;

  const { code, limit, max } = error.errors[0]?.extensions ?? {};
  if (code === 'RATE_LIMITED' || code === 'OVERLOADED') return BUSY;
  if (code === 'UNAUTHENTICATED' || code === 'UNAUTHORIZED')
    return 'The server does not let you in. Sign in first.';
  if (code !== 'LIMIT_EXCEEDED') return UNEXPECTED;
  const unit = UNITS[String(limit)];
  return unit ? `${TOO_LARGE} It takes ${formatNumber(Number(max))} ${unit} at most. ${REMEDY}` : TOO_LONG;
}
