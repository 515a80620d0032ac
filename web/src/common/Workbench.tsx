import '../feedback/feedback.css';
import '../options/options.css';
import { type ReactNode, useMemo } from 'react';
import { isQuestion } from '../../../src/diagnostics/codes';
import { listed } from '../../../src/diagnostics/phrases';
import { CloseJoinButton } from '../draft/JoinButton';
import { Dropped } from '../feedback/Dropped';
import { inputErrorOf, type Issue, sourceAt } from '../feedback/issues';
import { Notices } from '../feedback/Notices';
import { Questions } from '../feedback/Questions';
import { Trouble } from '../feedback/Trouble';
import { Warnings } from '../feedback/Warnings';
import type { NoticeFragment } from '../generated/graphql';
import { useOpening } from '../input/opening';
import { VersionSelect } from '../input/VersionSelect';
import { answerWorkbook, workbookNotices, workbookQuestion } from '../input/workbook-questions';
import { describeMove, type Entry } from '../moves/compare';
import { Moves } from '../moves/Moves';
import { type Input, useMoves } from '../moves/useMoves';
import { OtherChoices } from '../options/OtherChoices';
import { RecordedOptions, regroupingIn } from '../options/RecordedOptions';
import { type Column, TableContext } from '../options/table-context';
import type { TableArguments } from '../options/useTableArguments';
import { UNCOMPARED } from '../options/without-verdicts';
import type { TabName } from '../state/store';
import { isBlank, useSource } from '../state/tables';
import { Fold } from './Fold';
import type { Answer } from './useAnswer';
import { useKeptFocus } from './useKeptFocus';

interface Props<Own> {
  tab: TabName;
  query: Answer<unknown, Own>;
  /** Everyone whom an input's answer judges. */
  fetchEntries: (input: Own) => Promise<Entry[]>;
  answer?: { readonly notices: readonly NoticeFragment[]; readonly columns: readonly Column[] } | null;
  /** The answer in one line, for where the rest is out of sight. */
  gist?: string;
  /** Those of its table, and of a joined one. */
  sent: readonly TableArguments[];
  /** Settings that cannot be read. Nothing is asked while there are any. */
  typos?: readonly Issue[];
  input: ReactNode;
  /** How the table is read. */
  options: ReactNode;
  /** What it is judged by. These are typed, so they stand in one place whatever the answer, each with its own problems. */
  settings: ReactNode;
  children: ReactNode;
}

/** What every tab has: the input and its options on one side, and the settings and the answer on the other. */
export function Workbench<Own extends Input>({
  tab,
  query,
  fetchEntries,
  answer,
  gist,
  sent,
  typos = [],
  input,
  options,
  settings,
  children,
}: Props<Own>): ReactNode {
  const { loading, error } = query;
  const root = useKeptFocus();
  const [first, second] = [useSource(tab), useSource('joined')];
  const tables = useMemo(
    () => (tab === 'draft' && first.choices.isJoining ? [first, second] : [first]),
    [tab, first, second],
  );
  const opening = useOpening(tables);
  const comparison = useMoves(query, tables, fetchEntries);
  const moved = listed(comparison?.moves ?? [], describeMove, 1);
  const ofFiles = useMemo(() => tables.flatMap((table) => workbookQuestion(table) ?? []), [tables]);
  const refused = tables.find(({ file }) => file?.problem);
  const refusal = inputErrorOf(error);
  const issues = [...typos, ...(refusal?.issues ?? [])];
  const isStale = error !== undefined || typos.length > 0;
  const shown = isBlank(first) ? undefined : answer;
  const known = sent.flatMap(({ columns }) => columns);
  const valuesOf = ({ position, isJoined = false }: Column): Column['values'] =>
    known.find((each) => each.position === position && each.isJoined === isJoined)?.values;
  const columns =
    refusal?.columns?.map((each) => ({ ...each, values: valuesOf(each) })) ?? shown?.columns ?? known;
  const isAsking = ofFiles.length > 0 || issues.some(({ code }) => isQuestion(code));
  const isUncompared = sent[0]?.isShortened;
  const notices = (shown?.notices ?? []).filter(({ code }) => !isUncompared || code !== 'RESULT_DIFFERS');
  const has = (code: NoticeFragment['code']): boolean => notices.some((notice) => notice.code === code);
  const ordinary = notices.filter(({ severity, code }) => severity === 'INFO' && code !== 'ROW_SKIPPED');
  const scope = [
    ...(isUncompared ? [UNCOMPARED] : []),
    ...tables.flatMap(workbookNotices),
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
    if (ofFiles.length > 0)
      return (
        <Questions
          questions={ofFiles}
          onTake={(choice, { path }) => answerWorkbook(sourceAt(path, tab), choice)}
        />
      );
    if (refused) {
      return (
        <div className="failure" role="alert">
          <h2>{refused.file?.problem}</h2>
          <VersionSelect source={refused.source} />
          {refused === second && <CloseJoinButton />}
        </div>
      );
    }
    if (isBlank(first)) return <p className="empty">Open or drop a file, or paste a table.</p>;
    if ((!answer && !isStale) || regroupingIn({ issues, loading }, first))
      return <p className="empty">Reading the table…</p>;
    return (
      <Trouble query={query}>
        {answer && (
          <div className="stack" data-stale={isStale}>
            <Warnings notices={notices} tables={tables} />
            {scope.map((text) => (
              <p key={text} className="scope">
                {text}
              </p>
            ))}
            <div aria-live="polite">{comparison && <Moves {...comparison} />}</div>
            {children}
          </div>
        )}
      </Trouble>
    );
  }

  return (
    <TableContext
      value={{
        tab,
        columns,
        issues,
        loading,
        isStale,
        isAsking,
        has,
        gist: shown && !isAsking ? [gist, moved].filter(Boolean).join('. ') : undefined,
      }}
    >
      <div ref={root} className="workbench">
        <div className="stack" tabIndex={-1}>
          {input}
          <section className="card options" aria-label="Options" tabIndex={-1}>
            <Fold
              summary="Columns and rows"
              isNeeded={issues.some(({ candidates, choices }) => candidates && !choices)}
            >
              <div className="stack">{options}</div>
            </Fold>
          </section>
        </div>
        <div className="stack main">
          <section className="card settings" aria-label="Settings">
            {settings}
          </section>
          <section className="stack answer" aria-label="Answer" aria-busy={loading} tabIndex={-1}>
            {!opening && !refused && tables.map((table) => <OtherChoices key={table.source} table={table} />)}
            {!opening && <RecordedOptions columns={shown?.columns} differs={has('RESULT_DIFFERS')} />}
            {columns.length > 0 && <Dropped choices={sent.flatMap(({ dropped }) => dropped)} />}
            {result()}
          </section>
        </div>
        <Notices label="How the input was read" notices={isAsking ? [] : ordinary} />
        <p className="loading" role="status">
          {loading && 'Loading…'}
        </p>
      </div>
    </TableContext>
  );
}
