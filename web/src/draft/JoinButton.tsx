import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { editors } from '../input/editors';
import { useStore } from '../state/store';
import { startTable } from '../state/switching';
import { choose, useSource } from '../state/tables';

/** Opens the card for a second table, unless it is open. */
export function JoinButton(): ReactNode {
  const { isJoining, joined = '' } = useSource('draft').choices;

  function join(): void {
    if (!useStore.getState().tables[joined]) startTable('joined', '');
    flushSync(() => choose('draft', { isJoining: true }));
    editors.get('joined')?.focus();
  }

  return !isJoining && <button onClick={join}>Join a second file</button>;
}

/** Closes that card, if it is open. Its table is kept for when it is opened again. */
export function CloseJoinButton(): ReactNode {
  const { isJoining } = useSource('draft').choices;
  return (
    isJoining && <button onClick={() => choose('draft', { isJoining: false })}>Close the second table</button>
  );
}
