import type { ReactNode } from 'react';
import { forgetEverything, useSaving } from '../state/storage';
import { useStore } from '../state/store';
import { titleOf } from '../state/tables';

const QUESTION = 'Clear all of your tables and choices from this browser? This cannot be undone.';
const WARNINGS = {
  off: 'This browser does not let the app keep your changes, so a reload will lose them. Download what you need.',
  outdated:
    'A later version of this app has saved its data in this browser, and that is left alone. What you do on this page is not kept.',
};

export function NotSaving(): ReactNode {
  const { status, refused } = useSaving();
  const titles = useStore(({ tables }) =>
    Object.values(tables)
      .filter(({ id, file }) =>
        [...refused.values()].some(([section, key]) =>
          section === 'tables' ? key === id : key === file?.versions?.file,
        ),
      )
      .map((table) => `“${titleOf(table)}”`)
      .join(', '),
  );
  if (status === 'on' && !titles) return null;
  return (
    <p className="unsaved" role="alert">
      {status === 'on'
        ? `This browser refuses to keep ${titles}, perhaps for lack of room, so a reload will lose that. Download what you need, or remove some recent tables.`
        : WARNINGS[status]}
    </p>
  );
}

export function SavedData(): ReactNode {
  const isSaving = useSaving(({ status }) => status === 'on');
  return (
    <footer className="saved hint">
      {isSaving && 'Your tables and choices are kept in this browser only. '}
      The server holds a table in memory for a minute, and saves none.{' '}
      {isSaving && (
        <button className="link" onClick={() => confirm(QUESTION) && void forgetEverything()}>
          Clear saved data
        </button>
      )}{' '}
      <a href="licenses.txt">Licences</a>
    </footer>
  );
}
