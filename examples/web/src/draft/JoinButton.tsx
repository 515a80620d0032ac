import type { ReactNode } from 'react';
import { update, useStore } from '../state/store';

/** Opens the card for a second table, unless it is open. */
export function JoinButton(): ReactNode {
  const isJoining = useStore(({ draft }) => draft.isJoining);
  return (
    !isJoining && <button onClick={() => update('draft', { isJoining: true })}>Join a second file</button>
  );
}
