import type { ErrorLike, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { useState } from 'react';

export interface Answer<Data> {
  readonly data?: Data;
  readonly error?: ErrorLike;
  readonly loading: boolean;
  readonly retry: () => void;
}

/**
 * A query's answer or failure, or the last one while the next loads: a control that vanished would take the focus with it.
 * Without variables there is nothing to ask.
 */
export function useAnswer<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables> | undefined,
): Answer<Data> {
  const { data, error, loading, refetch } = useQuery(
    document as TypedDocumentNode<Data, OperationVariables>,
    variables ? { variables } : skipToken,
  );
  const [last, setLast] = useState<Pick<Answer<Data>, 'data' | 'error'>>({});
  const now = variables ? { data: error ? undefined : (data as Data | undefined), error } : {};
  if (!loading && (now.data !== last.data || now.error !== last.error)) setLast(now);
  // A second failure comes back through `error`, so the rejection needs no handling.
  return { ...(loading ? last : now), loading, retry: () => void refetch().catch(() => undefined) };
}
