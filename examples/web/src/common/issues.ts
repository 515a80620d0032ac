import { CombinedGraphQLErrors } from '@apollo/client';

export interface Candidate {
  readonly column: number;
  readonly header: string;
}

/** One thing wrong with the input. Error extensions are not in the schema, so this type is not generated. */
export interface Issue {
  readonly code: string;
  readonly message: string;
  readonly line?: number;
  readonly path?: readonly (string | number)[];
  readonly candidates?: readonly Candidate[];
}

export interface InputError {
  /** The first few of `issueCount`. */
  readonly issues: readonly Issue[];
  readonly issueCount: number;
}

export function inputErrorOf(error: unknown): InputError | undefined {
  if (!CombinedGraphQLErrors.is(error)) return undefined;
  const refusal = error.errors.find(({ extensions }) => extensions?.code === 'BAD_USER_INPUT');
  return refusal?.extensions as InputError | undefined;
}
