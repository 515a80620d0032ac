import { type Choices, INITIAL, type SourceName, type State, type Table, useStore } from './store';

// Finding and changing the table that is shown. `switching.ts` puts another in its place.

export function tableOf(source: SourceName, state: State = useStore.getState()): Table {
  const id = source === 'joined' ? tableOf('draft', state).choices.joined : state.current[source];
  return state.tables[id ?? ''] ?? state.tables[source] ?? INITIAL.tables[source]!;
}

export function useSource(source: SourceName): Table {
  return useStore((state) => tableOf(source, state));
}

export function withTable(state: State, table: Table): State {
  return { ...state, tables: { ...state.tables, [table.id]: table } };
}

export function revise(source: SourceName, changes: Partial<Table>): void {
  useStore.setState((state) => withTable(state, { ...tableOf(source, state), ...changes }));
}

export function choose(source: SourceName, changes: Partial<Choices>): void {
  revise(source, { choices: { ...tableOf(source).choices, ...changes } });
}

export function editText(source: SourceName, text: string): void {
  const { file } = tableOf(source);
  // A file that gave no text is not what is being edited.
  revise(source, {
    text,
    usedAt: Date.now(),
    file:
      file && !file.problem ? { ...file, isEdited: digestOf(text) !== file.digest || undefined } : undefined,
  });
}

export function isBlank({ text }: Pick<Table, 'text'>): boolean {
  return !/\S/.test(text);
}

/** Tells an edited text from its file's. */
export function digestOf(text: string): number {
  let digest = 0;
  for (let index = 0; index < text.length; index++)
    digest = Math.imul(digest ^ text.charCodeAt(index), 16_777_619);
  return digest;
}

/** A text as the editor holds it. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** "scouting.xlsx, sheet Stats, edited", or nothing for a text that came from no file. */
export function describeFile({ file }: Table): string | undefined {
  return (
    file &&
    [file.name, file.sheet && `sheet ${file.sheet}`, file.isEdited && 'edited'].filter(Boolean).join(', ')
  );
}

/** Its file, or else how it starts. */
export function titleOf(table: Table): string {
  return describeFile(table) ?? excerptOf(table.text);
}

export function excerptOf(text: string): string {
  const start = text.trimStart().slice(0, 200).trimEnd().replaceAll('\n', ' / ').replaceAll('\t', ', ');
  return start.length > 60 ? `${start.slice(0, 60)}…` : start;
}
