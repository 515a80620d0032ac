import type { ReactNode } from 'react';
import { forgetEverything, useSaving } from '../state/storage';

const QUESTION = 'Clear all of your tables and choices from this browser? This cannot be undone.';
const WARNINGS = {
  refused:
    'This browser does not let the app keep your changes, so a reload will lose them. Download what you need.',
  outdated:
    'A later version of this app has saved its data in this browser, and that is left alone. What you do on this page is not kept.',
};

export function NotSaving(): ReactNode {
  const saving = useSaving();
  return (
    saving !== 'on' && (
      <p className="unsaved" role="alert">
        {WARNINGS[saving]}
      </p>
    )
  );
}

export function SavedData(): ReactNode {
  const saving = useSaving();
  return (
    <footer className="saved hint">
      Your tables and choices are kept in this browser only. The server holds a table in memory for a minute,
      and saves none.{' '}
      {saving !== 'outdated' && (
        <button className="link" onClick={() => confirm(QUESTION) && void forgetEverything()}>
          Clear saved data
        </button>
      )}{' '}
      <a href="licenses.txt">Licences</a>
    </footer>
  );
}
