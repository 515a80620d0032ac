import type { ErrorLike, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { equal } from '@wry/equality';
import { useEffect } from 'react';
import { isTooLarge } from '../feedback/explain';
import { inputErrorOf } from '../feedback/issues';
import { noteOversized, useOversized } from '../state/oversized';
import { useTyping } from '../state/typing';
import { useHeld } from './useHeld';
import { useRetry } from './useRetry';
import { useStateFor } from './useStateFor';

export interface Answer<Data = unknown, Input = unknown> {
  /** The last good answer. It stays while the next one loads, and if that fails. */
  readonly data?: Data;
  /** What that answer is about. A question that follows from it asks about the same, so that its numbers fit. */
  readonly input?: Input;
  /** The part that is on its way, or else the one that `data` holds. */
  readonly part?: Partial<Input>;
  readonly error?: ErrorLike;
  readonly loading: boolean;
  readonly retry: () => void;
}

interface Options<Variables> {
  /** The variables that say what to tell about the input. */
  readonly part?: Partial<Variables>;
  /** The ids of the tables asked about. One table's answer never stands in for another's. */
  readonly tables?: readonly string[];
  /** Answers that the input is made from. The query waits for them, and fails with them. */
  readonly after?: readonly Answer[];
  /** Whether the input has a fault that keeps it from being sent. */
  readonly isFaulty?: boolean;
}

/** Asks about an input once the typing pauses. Without one there is nothing to ask. */
export function useAnswer<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  input: NoInfer<Variables> | undefined,
  { part, tables = [], after = [], isFaulty = false }: Options<NoInfer<Variables>> = {},
): Answer<Data, Variables> {
  const wanted = { input: isFaulty ? undefined : input, part, tables };
  const asked = useHeld(
    wanted,
    useTyping(({ isTyping }) => isTyping),
  );
  const awaited = after.find(({ loading, error }) => loading || error);
  const variables = asked.input && !awaited ? { ...asked.input, ...asked.part } : undefined;
  const loose = document as TypedDocumentNode<Data, OperationVariables>;
  const query = useQuery(loose, variables ? { variables } : skipToken);
  // A result file can be sent in a shorter form, so a first refusal for its size is not yet a failure.
  const isKnownLarge = useOversized((known) => asked.tables.every((id) => known[id]));
  const mayShrink = variables !== undefined && !query.loading && isTooLarge(query.error) && !isKnownLarge;
  useEffect(() => void (mayShrink && noteOversized(asked.tables)));
  const isPending = (awaited ?? query).loading || mayShrink || !equal(asked.tables, tables);
  const error = variables ? query.error : awaited?.error;
  const data = variables && !error ? (query.data as Data | undefined) : undefined;

  const [last, setLast] = useStateFor<Omit<Answer<Data, Variables>, 'loading' | 'retry'>>(tables, {});
  // While the input is at fault, the last good answer can still be paged, sorted and searched.
  const isBehind = (isFaulty || inputErrorOf(last.error)) && last.input && !equal(last.part, asked.part);
  const again = useQuery(loose, isBehind ? { variables: { ...last.input, ...asked.part } } : skipToken);
  const kept = isBehind && !again.loading && !again.error && { data: again.data as Data, part: asked.part };
  const settled = isPending
    ? last
    : data
      ? { data, input: asked.input, part: asked.part }
      : { ...last, ...kept, error };
  if (settled.data !== last.data || settled.error !== last.error) setLast(settled);

  // A second failure comes back through `error`, so the rejection needs no handling.
  const refetch = (): void => void query.refetch().catch(() => undefined);
  useRetry(variables && query.error, refetch);
  const loading = isPending || again.loading || !equal(asked, wanted);
  return { ...settled, ...(loading && { part }), loading, retry: awaited?.retry ?? refetch };
}
