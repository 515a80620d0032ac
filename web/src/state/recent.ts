import { equal } from '@wry/equality';
import { describeChoices } from './choices';
import { SAMPLES, type SourceName, type State, type Table, useStore } from './store';
import { isBlank, tableOf } from './tables';

// Which tables are kept. Another table never writes over the last one.

/** Of the files that can be opened again with nothing lost. Any other table stays until the user removes it. */
const MOST_UNTOUCHED = 20;
const SOURCES = Object.keys(SAMPLES) as SourceName[];

export function isOwn(table: Pick<Table, 'source' | 'text'>): boolean {
  return !isBlank(table) && table.text !== SAMPLES[table.source];
}

/** The user's own tables of a source, the latest first. */
export function tablesOf(
  source: SourceName,
  { tables }: Pick<State, 'tables'> = useStore.getState(),
): Table[] {
  return Object.values(tables)
    .filter((table) => table.source === source && isOwn(table))
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** A workbook is one entry among the recent tables, but for its edited sheets. */
export function entryOf({ id, file }: Table): string {
  return file?.versions && !file.isEdited ? file.versions.file : id;
}

export function removeEntry(removed: Table): void {
  const isKept = (table: Table): boolean => entryOf(table) !== entryOf(removed);
  useStore.setState((state) => keeping(state, Object.values(state.tables).filter(isKept)));
}

/** Drops samples and blanks that are no longer shown, and the oldest untouched files. @param left Stays for an undo. */
export function tidied(state: State, left?: Table): State {
  const kept = SOURCES.flatMap((source) => {
    const tables = tablesOf(source, state);
    const worked = new Set(tables.filter((table) => isWork(table, tables)).map(entryOf));
    const old = [...new Set(tables.map(entryOf))].filter((entry) => !worked.has(entry)).slice(MOST_UNTOUCHED);
    return [tableOf(source, state), ...tables.filter((table) => !old.includes(entryOf(table)))];
  });
  const joined = kept.flatMap(({ choices, offer }) => [choices.joined, offer?.joined]);
  return keeping(state, [...kept, ...[...joined, left?.id].flatMap((id) => state.tables[id ?? ''] ?? [])]);
}

/** Whether its file cannot give it again. Choices that a newer copy has taken over live on there. */
function isWork(table: Table, all: readonly Table[]): boolean {
  const { file, choices, appeals, lineage } = table;
  if (!file || file.isEdited) return true;
  const described = describeChoices(choices);
  const latest = all.find(
    (each) => each.lineage === lineage && equal(describeChoices(each.choices), described),
  );
  return (described.length > 0 || Boolean(appeals ?? choices.accept)) && table === latest;
}

function keeping(state: State, tables: readonly Table[]): State {
  const isNeeded = (id: string): boolean => tables.some(({ file }) => file?.versions?.file === id);
  return {
    ...state,
    tables: Object.fromEntries(tables.map((table) => [table.id, table])),
    files: Object.fromEntries(Object.entries(state.files).filter(([id]) => isNeeded(id))),
  };
}

/** Puts back the tables that this browser tab shows, and their files, if another has dropped them. */
export function withShown(state: State, before: State): State {
  const { tables, files } = keeping(
    before,
    SOURCES.map((source) => tableOf(source, before)),
  );
  return { ...state, tables: { ...tables, ...state.tables }, files: { ...files, ...state.files } };
}
