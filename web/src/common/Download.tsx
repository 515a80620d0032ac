import type { ErrorLike } from '@apollo/client';
import { type ReactNode, useId, useState } from 'react';
import { explain } from '../feedback/explain';
import { useTable } from '../options/table-context';
import { useStore } from '../state/store';

interface Props {
  /** What the file holds, which may be more or less than is on the screen. */
  contents: string;
  fetchCsv: () => Promise<string | undefined>;
}

/** Saves the user's own rows with the verdicts added. They are fetched only now, since they are as large as the input. */
export function Download({ contents, fetchCsv }: Props): ReactNode {
  const { tab, loading } = useTable();
  const id = useId();
  const [state, setState] = useState<{ isBusy?: boolean; problem?: string }>({});
  const isBusy = loading || state.isBusy;

  async function download(): Promise<void> {
    setState({ isBusy: true });
    try {
      const csv = (await fetchCsv()) ?? '';
      const name = useStore.getState().sources[tab].file?.name.replace(/\.\w+$/, '') ?? tab;
      save(csv, `${name}-result.${/^[^\n]*\t/.test(csv) ? 'tsv' : 'csv'}`);
      setState({});
    } catch (error) {
      setState({ problem: explain(error as ErrorLike) });
    }
  }

  return (
    <>
      <div className="download">
        <p id={id} className="hint">
          {contents}
        </p>
        <button
          className="primary"
          aria-describedby={id}
          aria-disabled={isBusy}
          onClick={() => !isBusy && void download()}
        >
          Download
        </button>
      </div>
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
