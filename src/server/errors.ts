import { type FormattedExecutionResult, GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Issue } from '../input/issues';
import { counted, shorten } from '../input/phrases';

export const ERROR_CODES = [
  'BAD_REQUEST',
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'OPERATION_RESOLUTION_FAILURE',
  'PERSISTED_QUERY_NOT_FOUND',
  'BAD_USER_INPUT',
  'LIMIT_EXCEEDED',
  'RATE_LIMITED',
  'OVERLOADED',
  'INTERNAL_SERVER_ERROR',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** With the summary of the rest and the reply's own braces, a refusal stays under 16 kB. */
const MOST_ERROR_BYTES = 15_000;
const LONGEST_MESSAGE = 1000;
const MOST_LOCATIONS = 5;

export function codedError(code: ErrorCode, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code } });
}

/** A request that is turned away as a whole, with a status that holds whatever the client accepts. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly error: GraphQLError,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super(error.message);
  }
}

export function badRequest(message: string, status = 400): Refusal {
  return new Refusal(status, codedError('BAD_REQUEST', message));
}

export function overloaded(message: string): Refusal {
  return new Refusal(503, codedError('OVERLOADED', `${message} Try again shortly.`), { 'retry-after': '1' });
}

/** All that a client learns of a bug: the id under which it was logged. */
export function internalError(requestId: string, at?: GraphQLError): GraphQLError {
  const extensions = { code: 'INTERNAL_SERVER_ERROR', requestId };
  return new GraphQLError('Internal server error', { nodes: at?.nodes, path: at?.path, extensions });
}

/** A bug as it is logged. */
export function describeBug(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/** Writes any reply's JSON. Every error that a client sees passes through here, and is cut to size. */
export function stringifyResult(result: FormattedExecutionResult): string {
  return JSON.stringify(result.errors ? { ...result, errors: fitErrors(result.errors) } : result);
}

function fitErrors(errors: readonly GraphQLFormattedError[]): GraphQLFormattedError[] {
  const kept: GraphQLFormattedError[] = [];
  let room = MOST_ERROR_BYTES;
  for (const error of errors) {
    // Several errors share the room, so that one with many issues does not crowd out its siblings.
    const share = Math.max(room / (errors.length - kept.length), Math.min(room, 1500));
    const fitted = fitError(error, share);
    room -= sizeOf(fitted) + 1;
    if (room < 0) break;
    kept.push(fitted);
  }
  if (kept.length < errors.length) {
    const message = `Left out ${counted(errors.length - kept.length, 'more error')}, to keep this reply short.`;
    kept.push({ message, extensions: { code: errors[kept.length].extensions?.code } });
  }
  return kept;
}

function fitError(error: GraphQLFormattedError, room: number): GraphQLFormattedError {
  const extensions = { ...error.extensions };
  const fitted = {
    message: shorten(error.message, LONGEST_MESSAGE),
    locations: error.locations?.slice(0, MOST_LOCATIONS),
    path: error.path?.map((step) => (typeof step === 'string' ? shorten(step, LONGEST_MESSAGE) : step)),
    extensions,
  };
  let issues = extensions.issues as readonly Issue[] | undefined;
  while (issues && issues.length > 1 && sizeOf(fitted) > room)
    extensions.issues = issues = issues.slice(0, -1);
  return fitted;
}

function sizeOf(error: GraphQLFormattedError): number {
  return Buffer.byteLength(JSON.stringify(error));
}
