import { GraphQLError } from 'graphql';
import { withCode } from '../../graphql/errors';
import { InputError } from '../../input/issues';
import { shorten } from '../../input/phrases';
import { describeBug, internalError } from '../errors';

/** One request's record of what its reply does not show. */
export interface Trace {
  readonly requestId: string;
  /** For the log. */
  readonly bugs: string[];
  /** The setting of the limit that refused the request, if one did. */
  exceeded?: string;
}

const MOST_BUGS_LOGGED = 3;
/** How graphql-js begins when a nullable variable is null where an argument must not be. */
const BAD_ARGUMENT = /^Argument "(\w+)"/;

/** An error of execution as a client may see it: bad input in its documented shape, or a bare bug. */
export function publicError(error: GraphQLError, trace: Trace): GraphQLError {
  if (error.extensions.code === 'BAD_USER_INPUT') return error;

  const cause = error.originalError ?? error;
  const argument = cause instanceof GraphQLError && BAD_ARGUMENT.exec(cause.message);
  if (argument) {
    const message = `${shorten(cause.message, 200)} Give each variable in it a value, or leave it out.`;
    const input = new InputError([{ code: 'MISSING_VALUE', message, path: [argument[1]] }]);
    return withCode(input, { nodes: error.nodes, path: error.path });
  }

  if (trace.bugs.length < MOST_BUGS_LOGGED) trace.bugs.push(describeBug(cause));
  return internalError(trace.requestId, error);
}
