import { useState } from 'react';

/** State that goes back to `initial` when `subject` changes, before any query can see the two mismatched. */
export function useStateFor<Value>(subject: unknown, initial: Value): [Value, (value: Value) => void] {
  const [state, setState] = useState({ subject, value: initial });
  const isCurrent = state.subject === subject;
  if (!isCurrent) setState({ subject, value: initial });
  return [isCurrent ? state.value : initial, (value) => setState({ subject, value })];
}
