import '../feedback/feedback.css';
import '../options/options.css';
import type { ReactNode } from 'react';
import { Failure } from '../feedback/Failure';
import { inputErrorOf } from '../feedback/issues';
import { Notices } from '../feedback/Notices';
import { Warnings } from '../feedback/Warnings';
import type { NoticeFragment } from '../generated/graphql';
import { VersionSelect } from '../input/VersionSelect';
import { type Column, TableContext, type TableInfo } from '../options/table-context';
import { isBlank } from '../state/sources';
import { useStore } from '../state/store';
import type { Answer } from './useAnswer';

interface Props extends Omit<TableInfo, 'columns'> {
  query: Answer<unknown>;
  answer?: { readonly notices: readonly NoticeFragment[]; readonly columns?: readonly Column[] } | null;
  input: ReactNode;
  options: ReactNode;
  skipped?: ReactNode;
  children: ReactNode;
}

/** What every tab has: the input and its options on one side, and the answer or its failure on the other. */
export function Workbench({
  tab,
  roles,
  query,
  answer,
  input,
  options,
  skipped,
  children,
}: Props): ReactNode {
  const { loading, error, retry } = query;
  const { sources, openFiles, draft } = useStore();
  const names = tab === 'draft' && draft.isJoining ? ([tab, 'joined'] as const) : [tab];
  const refused = names.find((name) => openFiles[name]?.problem);
  const columns = answer?.columns ?? inputErrorOf(error)?.columns ?? [];
  const notices = answer?.notices ?? [];
  const ordinary = notices.filter(({ severity, code }) => severity === 'INFO' && code !== 'ROW_SKIPPED');

  function result(): ReactNode {
    if (refused) {
      return (
        <div className="failure" role="alert">
          <h2>{openFiles[refused]?.problem}</h2>
          <VersionSelect source={refused} />
        </div>
      );
    }
    if (isBlank(sources[tab])) return <p className="empty">Open or drop a file, or paste a table.</p>;
    if (error) return <Failure error={error} retry={retry} />;
    return (
      <>
        <Warnings notices={notices} />
        {ordinary
          .filter(({ code }) => code === 'ROWS_FILTERED' || code === 'ROWS_JOINED')
          .map(({ summary }) => (
            <p key={summary} className="scope">
              {summary}
            </p>
          ))}
        {children}
        {skipped}
      </>
    );
  }

  return (
    <TableContext value={{ tab, roles, columns }}>
      <div className="workbench">
        <div className="stack">{input}</div>
        <section className="stack answer" aria-label="Answer" aria-busy={loading}>
          {result()}
        </section>
        <div className="stack">
          <section className="card stack options" aria-label="Options">
            {options}
          </section>
          <Notices label="How the input was read" notices={ordinary} />
        </div>
        <p className="loading" role="status">
          {loading && 'Loading…'}
        </p>
      </div>
    </TableContext>
  );
}
