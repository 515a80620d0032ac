import { GraphQLError, type GraphQLErrorOptions } from 'graphql';
import { InputError } from '../input/issues';
import { LimitError } from '../input/limits';

/** Gives a refusal by the services its code and details. Anything else is a bug, and is returned as it is. */
export function withCode(error: InputError | LimitError, where?: GraphQLErrorOptions): GraphQLError;
export function withCode(error: unknown): unknown;
export function withCode(error: unknown, where?: GraphQLErrorOptions): unknown {
  if (error instanceof InputError) {
    const extensions = { code: 'BAD_USER_INPUT', issueCount: error.issueCount, issues: error.issues };
    return new GraphQLError(error.message, { ...where, extensions });
  }
  if (error instanceof LimitError) {
    const { limit, requested } = error;
    const extensions = { code: 'LIMIT_EXCEEDED', limit: limit.setting, max: limit.max, requested };
    return new GraphQLError(error.message, { ...where, extensions });
  }
  return error;
}
