import { validateHeaderName, validateHeaderValue } from 'node:http';
import { GraphQLError, type GraphQLErrorOptions, isValueNode } from 'graphql';
import { LimitExceededError, toGraphQLError } from '../graphql/errors';
import { InputError } from '../diagnostics/issues';
import { type Limit, LimitError } from '../diagnostics/limits';
import { shorten } from '../diagnostics/phrases';

export const ERROR_CODES = [
  'BAD_REQUEST',
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'OPERATION_RESOLUTION_FAILURE',
  'PERSISTED_QUERY_NOT_FOUND',
  'PERSISTED_QUERY_ID_REQUIRED',
  'PERSISTED_QUERY_NOT_IN_LIST',
  'BAD_USER_INPUT',
  'LIMIT_EXCEEDED',
  'RATE_LIMITED',
  'OVERLOADED',
  'INTERNAL_SERVER_ERROR',
] as const;

/** An error's `extensions.http`, by Apollo's convention. It shapes the reply, and is not sent in it. */
export interface HttpHead {
  readonly status?: number;
  readonly headers?: ReadonlyMap<string, string>;
}

/** Writes a line of the server's log, from any thread. */
export type Log = (level: 'debug' | 'info' | 'warn' | 'error', fields: object, message: string) => void;

/** How graphql-js begins when a nullable variable is null where an argument must not be. It points at the value. */
const BAD_ARGUMENT = /^Argument "(\w+)"/;

/** These say how the body is sent. */
const FRAMING = /^(?:content-encoding|transfer-encoding|trailer)$/i;

/** Throws if a status or a header that a team's code has set cannot be sent. */
export function checkHead({ status = 200, headers = new Map() }: HttpHead): void {
  if (!Number.isInteger(status) || status < 200 || status > 599)
    throw new TypeError(`A reply's status must be a whole number from 200 to 599, got ${status}.`);
  if (!(Symbol.iterator in headers)) throw new TypeError('extensions.http.headers must be a Map.');
  for (const [name, value] of headers) {
    if (FRAMING.test(name)) throw new TypeError(`The header ${name} is the server's own to set.`);
    validateHeaderName(name);
    validateHeaderValue(name, value);
  }
}

export function requestError(
  code: (typeof ERROR_CODES)[number],
  message: string,
  http?: HttpHead,
): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http } });
}

export function badRequest(message: string, status = 400, headers?: HttpHead['headers']): GraphQLError {
  return requestError('BAD_REQUEST', message, { status, headers });
}

/**
 * The error for a limit that was passed, where nothing measured by how much.
 * @param declared The amount that the request's head gives, if any.
 */
export function pastLimit(limit: Limit, status?: number, declared = 0): GraphQLError {
  const error = new LimitError(limit, Math.max(declared, limit.max + 1), declared > limit.max);
  return new LimitExceededError(error, status);
}

/** The delay is in the body too, since a GraphQL client often cannot see the headers. */
export function retryLater(
  code: 'OVERLOADED' | 'RATE_LIMITED',
  message: string,
  retryAfter: number,
): GraphQLError {
  const http = {
    status: code === 'OVERLOADED' ? 503 : 429,
    headers: new Map([['retry-after', String(retryAfter)]]),
  };
  return new GraphQLError(message, { extensions: { code, retryAfter, http } });
}

export function overloaded(message: string): GraphQLError {
  return retryLater('OVERLOADED', `${message} Try again shortly.`, 1);
}

export function describeBug(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/**
 * What a client may see of anything that was thrown. A `GraphQLError` with a code stays as it is.
 * Anything else is a bug, and the client learns only the id under which it was logged.
 */
export function toClientError(thrown: unknown, requestId: string, log: Log): GraphQLError {
  const { nodes, path, originalError, extensions } = isGraphQLError(thrown)
    ? thrown
    : ({} as Partial<GraphQLError>);
  // graphql-js and Apollo wrap whatever is thrown, and the wrapper takes on its extensions, whoever made them.
  const isWrapper =
    originalError && (!extensions?.code || extensions === Reflect.get(originalError, 'extensions'));
  const cause = toGraphQLError(isWrapper ? originalError : thrown);

  let bug = cause;
  try {
    if (isGraphQLError(cause)) {
      checkHead(cause.extensions.http ?? {});
      if (cause.extensions.code) return extensions?.code ? (thrown as GraphQLError) : cause;
      const coded = withCode(cause, { nodes, path });
      if (coded) return coded;
    }
  } catch (badHead) {
    bug = badHead;
  }
  log('error', { requestId, bug: describeBug(bug) }, 'bug');
  const code = 'INTERNAL_SERVER_ERROR';
  return new GraphQLError('Internal server error', { nodes, path, extensions: { code, requestId } });
}

/** Gives a code to the complaints about a request that Apollo and graphql-js leave without one. */
function withCode(error: GraphQLError, where: GraphQLErrorOptions): GraphQLError | undefined {
  // Apollo's are about a persisted query's hash or version.
  if (error.extensions.http) return requestError('BAD_REQUEST', error.message, error.extensions.http);
  const path = error.nodes?.some(isValueNode) && BAD_ARGUMENT.exec(error.message)?.slice(1);
  if (!path) return undefined;
  const message = `${shorten(error.message, 200)} Give each variable in it a value, or leave it out.`;
  const summary = 'The request lacks a value that it needs.';
  return toGraphQLError(new InputError([{ code: 'MISSING_VALUE', message, summary, path }]), where);
}

/** Also true for one from another copy of graphql, as an extension of a globally installed `umpire` would throw. */
function isGraphQLError(value: unknown): value is GraphQLError {
  return Object.prototype.toString.call(value) === '[object GraphQLError]';
}
