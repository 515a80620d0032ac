import { type OpenFile, type Source, type SourceName, type Table, update, useStore } from './store';

export function isBlank({ text }: Table): boolean {
  return !/\S/.test(text);
}

/** Tells an edited text from its file's. The editor changes line ends, so their kind does not count. */
function digestOf(text: string): number {
  const plain = text.replace(/\r\n?/g, '\n');
  let digest = 0;
  for (let index = 0; index < plain.length; index++)
    digest = Math.imul(digest ^ plain.charCodeAt(index), 16_777_619);
  return digest;
}

/** "scouting.xlsx, sheet Stats, edited", or nothing for a text that came from no file. */
export function describeFile({ text, file }: Table): string | undefined {
  if (!file) return undefined;
  const parts = [file.name, file.sheet && `sheet ${file.sheet}`, file.digest !== digestOf(text) && 'edited'];
  return parts.filter(Boolean).join(', ');
}

export function updateSource(name: SourceName, changes: Partial<Source>): void {
  useStore.setState(({ sources }) => ({ sources: { ...sources, [name]: { ...sources[name], ...changes } } }));
}

/** Puts a table in place of the last, with the file and the choices that it has. */
export function setTable(name: SourceName, { text, file, choices }: Table): void {
  const { edition, previous, ...last } = useStore.getState().sources[name];
  updateSource(name, {
    text,
    file,
    choices,
    edition: edition + 1,
    previous: isBlank(last) ? previous : last,
  });
  // A search of the last table would hide most of this one.
  if (name === 'draft') update('draft', { search: '', category: '' });
  if (name === 'olympiad') update('olympiad', { search: '', picked: '' });
}

/** Puts another reading of the same file in place of this one. That does not count as an edit. */
export function reviseFile(name: SourceName, text: string, changes: Partial<OpenFile>): void {
  const { text: last, file, choices } = useStore.getState().sources[name];
  if (!file) return;
  const digest = file.digest === digestOf(last) ? digestOf(text) : file.digest;
  setTable(name, { text, choices, file: { ...file, ...changes, digest } });
}

/** Starts on another table. Of the last one's choices it gets only those that a header can vouch for. */
export function loadText(name: SourceName, text: string, file?: Omit<OpenFile, 'digest'>): void {
  const { columns, filters } = useStore.getState().sources[name].choices;
  setTable(name, {
    text,
    file: file && { ...file, digest: digestOf(text) },
    choices: {
      columns: Object.fromEntries(Object.entries(columns).filter(([, { header }]) => header)),
      filters: filters.filter(({ column }) => column.header),
    },
  });
}
