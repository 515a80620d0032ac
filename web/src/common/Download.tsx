import type { ErrorLike } from '@apollo/client';
import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { explain } from '../feedback/explain';
import { useTable } from '../options/table-context';
import type { Table } from '../state/store';
import { tableOf } from '../state/tables';
import { useStateFor } from './useStateFor';

const LONGEST_NAME = 120;

interface Props {
  /** What the file holds, which may be more or less than is on the screen. */
  contents: string;
  fetchCsv: () => Promise<string | undefined>;
}

/** Saves the user's own rows with the verdicts added. They are fetched only now, since they are as large as the input. */
export function Download({ contents, fetchCsv }: Props): ReactNode {
  const { tab, loading, isStale } = useTable();
  const id = useId();
  const [stage, setStage] = useState<'idle' | 'waiting' | 'fetching'>('idle');
  const [problem, setProblem] = useStateFor([loading], '');

  const download = useEffectEvent(async () => {
    const name = nameOf(tableOf(tab));
    setStage('fetching');
    try {
      const csv = isStale ? undefined : await fetchCsv();
      if (csv) save(csv, `${name}.${/^[^\n]*\t/.test(csv) ? 'tsv' : 'csv'}`);
      setProblem(csv ? '' : 'Nothing was saved, since this answer is out of date.');
    } catch (error) {
      setProblem(explain(error as ErrorLike));
    }
    setStage('idle');
  });
  // A click waits for the answer to what was last typed.
  useEffect(() => {
    if (stage === 'waiting' && !loading) void download();
  }, [stage, loading]);

  return (
    <>
      <div className="download">
        <p id={id} className="hint">
          {contents}
        </p>
        <button
          className="primary"
          aria-describedby={id}
          aria-disabled={stage !== 'idle'}
          onClick={() => stage === 'idle' && setStage('waiting')}
        >
          Download
        </button>
      </div>
      {problem && (
        <p className="failure" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

/** "results-Final-2031-by-Grade-result", so that two sheets or filters of one file do not share a name. */
function nameOf({ source, file, choices: { filters, groupBy = [] } }: Table): string {
  const parts = [
    ...filters.flatMap(({ keeps, values }) =>
      (keeps || values.length === 0 ? values : ['without', ...values]).map((value) => value || 'empty'),
    ),
    ...groupBy.flatMap(({ header }) => ['by', header]),
  ];
  const plain = (text = ''): string => text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  const start = file?.name.replace(/(-result)?\.\w+$/, '') ?? source;
  const ends = [plain(file?.sheet), plain(parts.join(' '))].filter(
    (end) => end && !start.endsWith(`-${end}`),
  );
  return `${[start, ...ends].join('-').slice(0, LONGEST_NAME)}-result`;
}

function save(text: string, name: string): void {
  // The byte-order mark makes Excel read the file as UTF-8.
  const href = URL.createObjectURL(new Blob(['\ufeff', text], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
