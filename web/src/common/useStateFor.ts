import { useState } from 'react';
import { shallow } from 'zustand/shallow';

/** State that goes back to `initial` when a subject changes, before any query can see the two mismatched. */
export function useStateFor<Value>(
  subjects: readonly unknown[],
  initial: Value,
): [Value, (value: Value) => void] {
  const [state, setState] = useState({ subjects, value: initial });
  const isCurrent = shallow(state.subjects, subjects);
  if (!isCurrent) setState({ subjects, value: initial });
  return [isCurrent ? state.value : initial, (value) => setState({ subjects, value })];
}
