import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { type ReactNode, useId } from 'react';
import { useTable } from '../options/table-context';
import type { Table } from '../state/store';
import { tableOf } from '../state/tables';
import { fetchInPages } from './fetchInPages';
import { useExport } from './useExport';

const LONGEST_NAME = 120;
const WORKBOOK = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

interface Props<Variables> {
  /** What the file holds, which may be more or less than is on the screen. */
  contents: string;
  document: TypedDocumentNode<Partial<Record<'whole' | 'grouped', { csv?: string } | null>>, Variables>;
  input: NoInfer<Variables>;
  /** More buttons. */
  children?: ReactNode;
}

/** Saves the user's own rows with the verdicts added. They are fetched only now, since they are as large as the input. */
export function Download<Variables extends OperationVariables>({
  contents,
  document,
  input,
  children,
}: Props<Variables>): ReactNode {
  const { tab, has } = useTable();
  const id = useId();
  const { isBusy, problem, start } = useExport(async (format: 'xlsx' | 'csv') => {
    const name = nameOf(tableOf(tab));
    const pages = await fetchInPages(document, { ...input, withCsv: true }, ({ whole, grouped }) => {
      const page = (whole ?? grouped)?.csv;
      return page ? [page] : [];
    });
    const csv = pages.join('');
    if (format === 'xlsx') {
      const { writeWorkbook } = await import('../../../src/result/workbook');
      save([await writeWorkbook(csv)], WORKBOOK, `${name}.xlsx`);
    } else {
      // The byte-order mark makes Excel read the file as UTF-8.
      save(['\ufeff', csv], 'text/csv', `${name}.${/^[^\n]*\t/.test(csv) ? 'tsv' : 'csv'}`);
    }
  });

  return (
    <>
      <div className="download">
        <div className="row">
          <button
            className="primary"
            aria-describedby={id}
            aria-disabled={isBusy}
            onClick={() => start('xlsx')}
          >
            Download
          </button>
          <button className="link" aria-describedby={id} aria-disabled={isBusy} onClick={() => start('csv')}>
            As CSV
          </button>
          {children}
        </div>
        <p id={id} className="hint">
          {contents} {has('ROWS_FILTERED') && 'Rows that a filter drops are not in it.'}
        </p>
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

function save(parts: BlobPart[], type: string, name: string): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
