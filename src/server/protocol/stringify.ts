import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';
import { counted, shorten } from '../../diagnostics/phrases';

/** With the summary of the rest and the reply's own braces, a refusal stays under 16 kB. */
const MOST_ERROR_BYTES = 15_000;
const LONGEST_MESSAGE = 1000;
const MOST_LOCATIONS = 5;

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
  const extensions: Record<string, unknown> = { ...error.extensions, http: undefined };
  const fitted = {
    message: shorten(error.message, LONGEST_MESSAGE),
    locations: error.locations?.slice(0, MOST_LOCATIONS),
    path: error.path?.map((step) => (typeof step === 'string' ? shorten(step, LONGEST_MESSAGE) : step)),
    extensions,
  };
  // A refused table's columns are only a convenience, so they may not crowd out its issues.
  if (extensions.issues && extensions.columns && sizeOf(extensions.columns) > room / 2)
    extensions.columns = undefined;
  while (Array.isArray(extensions.issues) && extensions.issues.length > 1 && sizeOf(fitted) > room)
    extensions.issues = extensions.issues.slice(0, -1);
  return fitted;
}

function sizeOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
