import type { ErrorLike } from '@apollo/client';
import { type ReactNode, useState } from 'react';
import { explain } from '../feedback/explain';
import { useTable } from '../options/table-context';
import { fileNameOf } from '../state/sources';
import { useStore } from '../state/store';

/** Saves the user's own rows with the verdicts added. They are fetched only now, since they are as large as the input. */
export function Download({ fetchCsv }: { fetchCsv: () => Promise<string | undefined> }): ReactNode {
  const { tab } = useTable();
  const [state, setState] = useState<{ isBusy?: boolean; problem?: string }>({});

  async function download(): Promise<void> {
    setState({ isBusy: true });
    try {
      const csv = (await fetchCsv()) ?? '';
      const name = fileNameOf(useStore.getState().sources[tab])?.replace(/\.\w+$/, '') ?? tab;
      save(csv, `${name}-result.${/^[^\n]*\t/.test(csv) ? 'tsv' : 'csv'}`);
      setState({});
    } catch (error) {
      setState({ problem: explain(error as ErrorLike) });
    }
  }

  return (
    <>
      <button
        className="primary"
        aria-disabled={state.isBusy}
        onClick={() => !state.isBusy && void download()}
      >
        Download
      </button>
      {state.problem && (
        <p className="failure" role="alert">
          {state.problem}
        </p>
      )}
    </>
  );
}

function save(text: string, name: string): void {
  // The byte-order mark makes Excel read the file as UTF-8.
  const href = URL.createObjectURL(new Blob(['\ufeff', text], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
