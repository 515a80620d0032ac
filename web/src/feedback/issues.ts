import { CombinedGraphQLErrors } from '@apollo/client';
import type { Path } from '../options/Remedy';
import type { Column } from '../options/table-context';

/** One thing wrong with the input. Error extensions are not in the schema, so these types are not generated. */
export interface Issue {
  readonly code: string;
  readonly summary: string;
  readonly line?: number;
  readonly column?: number;
  readonly path?: Path;
}

export interface InputError {
  /** The first few of `issueCount`. */
  readonly issues: readonly Issue[];
  readonly issueCount: number;
  readonly columns?: readonly Column[];
}

export function inputErrorOf(error: unknown): InputError | undefined {
  if (!CombinedGraphQLErrors.is(error)) return undefined;
  const refusal = error.errors.find(({ extensions }) => extensions?.code === 'BAD_USER_INPUT');
  return refusal?.extensions as InputError | undefined;
}
