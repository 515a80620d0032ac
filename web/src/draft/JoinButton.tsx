import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { editors } from '../input/editors';
import { update, useStore } from '../state/store';

/** Opens the card for a second table, unless it is open. */
export function JoinButton(): ReactNode {
  const isJoining = useStore(({ draft }) => draft.isJoining);

  function join(): void {
    flushSync(() => update('draft', { isJoining: true }));
    editors.get('joined')?.focus();
  }

  return !isJoining && <button onClick={join}>Join a second file</button>;
}

/** Closes that card, if it is open. Its table is kept for when it is opened again. */
export function CloseJoinButton(): ReactNode {
  const isJoining = useStore(({ draft }) => draft.isJoining);
  return (
    isJoining && <button onClick={() => update('draft', { isJoining: false })}>Close the second table</button>
  );
}
