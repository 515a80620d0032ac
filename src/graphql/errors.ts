import { GraphQLError, type GraphQLErrorOptions } from 'graphql';
import { InputError } from '../diagnostics/issues';
import { type Limit, LimitError } from '../diagnostics/limits';

export class LimitExceededError extends GraphQLError {
  readonly limit: Limit;

  /** @param status For a limit on the HTTP request, whose status holds whatever the client accepts. */
  constructor({ message, limit, requested }: LimitError, status?: number) {
    const extensions = { code: 'LIMIT_EXCEEDED', limit: limit.setting, max: limit.max, requested };
    super(message, { extensions: status ? { ...extensions, http: { status } } : extensions });
    this.limit = limit;
  }
}

/** Gives a service's error its code and details. Any other error is returned as it is. */
export function toGraphQLError(error: InputError, where: GraphQLErrorOptions): GraphQLError;
export function toGraphQLError(error: unknown): unknown;
export function toGraphQLError(error: unknown, where?: GraphQLErrorOptions): unknown {
  if (error instanceof LimitError) return new LimitExceededError(error);
  if (!(error instanceof InputError)) return error;
  const { issueCount, issues, columns } = error;
  const extensions = { code: 'BAD_USER_INPUT', issueCount, issues, ...(columns && { columns }) };
  return new GraphQLError(error.message, { ...where, extensions });
}

export function throwWithCode(error: unknown): never {
  throw toGraphQLError(error);
}
