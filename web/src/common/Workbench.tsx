import '../feedback/feedback.css';
import '../options/options.css';
import type { ReactNode } from 'react';
import { CloseJoinButton } from '../draft/JoinButton';
import { Dropped } from '../feedback/Dropped';
import { Failure } from '../feedback/Failure';
import { fileRemarks } from '../feedback/fileRemarks';
import { IssueList } from '../feedback/IssueList';
import { inputErrorOf, type Issue } from '../feedback/issues';
import { Notices } from '../feedback/Notices';
import { Warnings } from '../feedback/Warnings';
import type { NoticeFragment } from '../generated/graphql';
import { useOpening } from '../input/opening';
import { VersionSelect } from '../input/VersionSelect';
import { type Column, TableContext, type TableInfo } from '../options/table-context';
import type { DroppedChoice } from '../options/useTableArguments';
import { isBlank } from '../state/sources';
import { useStore } from '../state/store';
import type { Answer } from './useAnswer';
import { useKeptFocus } from './useKeptFocus';

interface Props extends Pick<TableInfo, 'tab' | 'roles'> {
  query: Answer<unknown>;
  answer?: { readonly notices: readonly NoticeFragment[]; readonly columns?: readonly Column[] } | null;
  dropped?: readonly DroppedChoice[];
  /** Options that are no numbers. The answer is without them, so it is not shown. */
  typos?: readonly Issue[];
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
  dropped = [],
  typos = [],
  input,
  options,
  skipped,
  children,
}: Props): ReactNode {
  const { loading, error, retry } = query;
  const root = useKeptFocus();
  const { sources, draft } = useStore();
  const names = tab === 'draft' && draft.isJoining ? ([tab, 'joined'] as const) : [tab];
  const opening = useOpening(names);
  const ofFiles = names.flatMap((name) => fileRemarks(name, sources[name].file));
  const refused = names.find((name) => sources[name].file?.problem);
  const columns = answer?.columns ?? inputErrorOf(error)?.columns ?? [];
  const notices = answer?.notices ?? [];
  const ordinary = notices.filter(({ severity, code }) => severity === 'INFO' && code !== 'ROW_SKIPPED');
  const scope = [
    ...ofFiles.filter(({ remedy }) => !remedy).map(({ text }) => text),
    ...ordinary
      .filter(({ code }) => code === 'ROWS_FILTERED' || code === 'ROWS_JOINED')
      .map(({ summary }) => summary),
  ];

  function result(): ReactNode {
    if (opening) {
      return (
        <label className="empty opening">
          Opening {opening.name}…
          <progress value={opening.share} />
        </label>
      );
    }
    if (refused) {
      return (
        <div className="failure" role="alert">
          <h2>{sources[refused].file?.problem}</h2>
          <VersionSelect source={refused} />
          {refused === 'joined' && <CloseJoinButton />}
        </div>
      );
    }
    if (isBlank(sources[tab])) return <p className="empty">Open or drop a file, or paste a table.</p>;
    if (typos.length > 0)
      return <IssueList error={{ issues: typos, issueCount: typos.length }} place="the options" />;
    if (error) return <Failure error={error} retry={retry} />;
    if (!answer) return <p className="empty">Reading the table…</p>;
    return (
      <>
        <Warnings notices={notices} ofFiles={ofFiles.filter(({ remedy }) => remedy)} />
        {scope.map((text) => (
          <p key={text} className="scope">
            {text}
          </p>
        ))}
        {children}
        {skipped}
      </>
    );
  }

  return (
    <TableContext value={{ tab, roles, columns, loading }}>
      <div ref={root} className="workbench">
        <div className="stack" tabIndex={-1}>
          {input}
        </div>
        <section className="stack answer" aria-label="Answer" aria-busy={loading} tabIndex={-1}>
          {(answer || columns.length > 0) && <Dropped choices={dropped} />}
          {result()}
        </section>
        <div className="stack">
          <section className="card stack options" aria-label="Options" tabIndex={-1}>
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
