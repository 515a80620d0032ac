import type { ReactNode } from 'react';
import { useIsSaving } from '../state/storage';
import { forgetEverything } from '../state/store';

export function SavedData(): ReactNode {
  const isSaving = useIsSaving();
  return (
    <footer className="saved hint">
      {isSaving
        ? 'Your tables and choices are kept in this browser only. The server keeps nothing.'
        : 'This browser does not let the app keep your tables, so a reload will lose them.'}{' '}
      <button className="link" onClick={() => void forgetEverything()}>
        Clear saved data
      </button>
    </footer>
  );
}
