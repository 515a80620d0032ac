import { carriedOver, describeChoices, tabOfResult } from './choices';
import { olderCopyOf } from './copies';
import {
  newId,
  NO_CHOICES,
  type OpenFile,
  SAMPLES,
  type SourceName,
  type State,
  type Table,
  update,
  useStore,
} from './store';
import { digestOf, isBlank, tableOf, withPlainLineEnds, withTable } from './tables';

// Another table never writes over the last one, which stays among the recent ones with its file and its choices.

/** Of the tables that their files can give again. What was typed, pasted or edited stays until the user removes it. */
const MOST_UNEDITED = 20;
const SOURCES = Object.keys(SAMPLES) as SourceName[];

/** A source's tables, the latest first. */
export function tablesOf(
  source: SourceName,
  { tables }: Pick<State, 'tables'> = useStore.getState(),
): Table[] {
  return Object.values(tables)
    .filter((table) => table.source === source)
    .sort((a, b) => b.usedAt - a.usedAt);
}

export function isOwnWork(table: Pick<Table, 'source' | 'text'>): boolean {
  return !isBlank(table) && table.text !== SAMPLES[table.source];
}

/** Starts on another table. A result file goes to the tab that it came from. @param bytes Those of its file, if that has other versions. */
export function startTable(
  given: SourceName,
  written: string,
  opened?: Omit<OpenFile, 'digest'>,
  bytes?: Blob,
): void {
  const text = withPlainLineEnds(written);
  const file = opened && { ...opened, digest: digestOf(text) };
  const tab = given === 'joined' ? undefined : tabOfResult(text);
  const source = tab ?? given;
  if (tab) update('page', { tab });
  const last = tableOf(source);
  const same = tablesOf(source).find(
    (each) =>
      isOwnWork(each) &&
      each.text === text &&
      each.file?.name === file?.name &&
      each.file?.sheet === file?.sheet,
  );
  const older =
    same ??
    (isOwnWork({ source, text })
      ? olderCopyOf({ text, file }, tablesOf(source).filter(isOwnWork))
      : undefined);
  const choices =
    same?.choices ??
    (tab && NO_CHOICES) ??
    (older ? carriedOver(older.choices) : preparedIn(last, { text, file }));
  const offer =
    describeChoices(last.choices).length > 0
      ? carriedOver(last.choices)
      : isOwnWork(last)
        ? undefined
        : last.offer;
  const table = {
    id: same?.id ?? newId(),
    lineage: older?.lineage ?? newId(),
    appeals: older?.appeals,
    source,
    usedAt: 0,
    text,
    choices,
    file,
    recorded: same?.recorded,
  };
  const files = bytes && file?.versions ? { [file.versions.file]: bytes } : {};
  useStore.setState((state) =>
    tidied(
      opening(
        { ...state, files: { ...state.files, ...files } },
        { ...table, offer: tab ? undefined : offer },
      ),
      last,
    ),
  );
}

/** A table starts clean, but for what was set in order to type or paste it. */
function preparedIn(last: Table, next: Pick<Table, 'text' | 'file'>): Table['choices'] {
  if (next.file || isOwnWork(last)) return NO_CHOICES;
  return isBlank(last)
    ? carriedOver(last.choices)
    : { ...NO_CHOICES, names: isBlank(next) ? last.choices.names : undefined };
}

export function reopenTable(table: Table): void {
  useStore.setState((state) => opening(state, table));
}

/** The table that Undo (1) or Redo (-1) leads to. */
export function neighbourOf(source: SourceName, step: 1 | -1): Table | undefined {
  const tables = tablesOf(source);
  return tables[tables.indexOf(tableOf(source)) + step];
}

export function stepTo(table: Table): void {
  useStore.setState((state) => showing(state, table));
}

export function removeTable({ id }: Table): void {
  useStore.setState((state) =>
    keeping(
      state,
      Object.values(state.tables).filter((table) => table.id !== id),
    ),
  );
}

/** Drops samples and blanks that are no longer shown, and the oldest unedited files. @param left Stays for an undo. */
export function tidied(state: State, left?: Table): State {
  const kept = SOURCES.flatMap((source) => {
    const tables = tablesOf(source, state);
    const old = tables
      .filter((table) => isOwnWork(table) && table.file && !table.file.isEdited)
      .slice(MOST_UNEDITED);
    return tables.filter(
      (table) =>
        table.id === tableOf(source, state).id ||
        table.id === left?.id ||
        (isOwnWork(table) && !old.includes(table)),
    );
  });
  const joined = kept.flatMap(({ choices, offer }) => [choices.joined, offer?.joined]);
  return keeping(state, [...kept, ...joined.flatMap((id) => state.tables[id ?? ''] ?? [])]);
}

function keeping(state: State, tables: readonly Table[]): State {
  const isNeeded = ([id]: [string, Blob]): boolean => tables.some(({ file }) => file?.versions?.file === id);
  return {
    ...state,
    tables: Object.fromEntries(tables.map((table) => [table.id, table])),
    files: Object.fromEntries(Object.entries(state.files).filter(isNeeded)),
  };
}

/** Makes a table the latest, and the one that it replaces the one before. */
function opening(state: State, table: Table): State {
  const last = state.tables[tableOf(table.source, state).id];
  const now = Math.max(Date.now(), (tablesOf(table.source, state)[0]?.usedAt ?? 0) + 2);
  return showing(last ? withTable(state, { ...last, usedAt: now - 1 }) : state, { ...table, usedAt: now });
}

/** A search of the last table would hide most of this one, so it ends. */
function showing(before: State, table: Table): State {
  const state = withTable(before, table);
  const { source, id } = table;
  if (source === 'joined') {
    const draft = tableOf('draft', state);
    // What was accepted may have been about the last second table.
    const accept = id === draft.choices.joined ? draft.choices.accept : undefined;
    return withTable(state, { ...draft, choices: { ...draft.choices, joined: id, accept } });
  }
  const fresh = {
    draft: { search: '', category: '' },
    tournament: { group: null },
    olympiad: { search: '', picked: '', group: null },
  }[source];
  return { ...state, current: { ...state.current, [source]: id }, [source]: { ...state[source], ...fresh } };
}

/** Puts back the tables that this browser tab shows, and their files, if another has dropped them. */
export function withShown(state: State, before: State): State {
  const shown = SOURCES.map((source) => before.tables[tableOf(source, before).id] ?? []).flat();
  const files = { ...before.files, ...state.files };
  return keeping({ ...state, files }, [...shown, ...Object.values(state.tables)]);
}
