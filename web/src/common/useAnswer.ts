import type { ErrorLike, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { useStateFor } from './useStateFor';

export interface Answer<Data> {
  readonly data?: Data;
  readonly error?: ErrorLike;
  readonly loading: boolean;
  readonly retry: () => void;
}

interface Options {
  /** The editions of the tables asked about. One table's answer never stands in for another's. */
  readonly editions?: readonly number[];
  /** Answers that the variables are made from. The query waits for them, and fails with them. */
  readonly after?: readonly Answer<unknown>[];
}

/**
 * A query's answer or failure, or the last one while the next loads: a control that vanished would take the focus with it.
 * Without variables there is nothing to ask.
 */
export function useAnswer<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables> | undefined,
  { editions = [], after = [] }: Options = {},
): Answer<Data> {
  const awaited = after.find(({ loading, error }) => loading || error);
  const isAsked = variables && !awaited;
  const query = useQuery(
    document as TypedDocumentNode<Data, OperationVariables>,
    isAsked ? { variables } : skipToken,
  );
  const { loading } = awaited ?? query;
  const error = isAsked ? query.error : awaited?.error;
  const data = isAsked && !error ? (query.data as Data | undefined) : undefined;

  const [last, setLast] = useStateFor<Pick<Answer<Data>, 'data' | 'error'>>(editions, {});
  if (!loading && (data !== last.data || error !== last.error)) setLast({ data, error });
  // A second failure comes back through `error`, so the rejection needs no handling.
  const retry = awaited?.retry ?? (() => void query.refetch().catch(() => undefined));
  return { ...(loading ? last : { data, error }), loading, retry };
}
