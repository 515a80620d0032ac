import type { ReactNode } from 'react';
import { forgetEverything, useIsSaving } from '../state/storage';

const QUESTION = 'Clear all of your tables and choices from this browser? This cannot be undone.';

export function SavedData(): ReactNode {
  const isSaving = useIsSaving();
  return (
    <footer className="saved hint">
      {isSaving
        ? 'Your tables and choices are kept in this browser only. The server keeps nothing.'
        : 'This browser does not let the app keep your tables, so a reload will lose them.'}{' '}
      <button className="link" onClick={() => confirm(QUESTION) && void forgetEverything()}>
        Clear saved data
      </button>{' '}
      <a href="licenses.txt">Licences</a>
    </footer>
  );
}
