import { type OpenFile, type Source, type SourceName, update, useStore } from './store';

/** A header is among these. */
export function firstLines(text: string): string[] {
  return text.slice(0, 256_000).split(/\r\n?|\n/, 100);
}

export function isBlank({ text }: Source): boolean {
  return !/\S/.test(text);
}

export function fileNameOf({ text, file }: Source): string | undefined {
  return file?.firstLine === firstLines(text)[0] ? file?.name : undefined;
}

export function updateSource(name: SourceName, changes: Partial<Source>): void {
  useStore.setState(({ sources }) => ({ sources: { ...sources, [name]: { ...sources[name], ...changes } } }));
  // Another table, or other rows of it, may give its provinces other numbers.
  if (name === 'olympiad') update('olympiad', { against: [] });
}

function setOpenFile(name: SourceName, file: OpenFile | undefined): void {
  useStore.setState(({ openFiles }) => ({ openFiles: { ...openFiles, [name]: file } }));
}

/** Takes what was typed, pasted or undone in the editor. */
export function editText(name: SourceName, text: string): void {
  if (useStore.getState().openFiles[name]?.problem) setOpenFile(name, undefined);
  updateSource(name, { text });
}

/** Replaces the text with a sample, with nothing or with a file's. */
export function loadText(name: SourceName, text: string, file?: OpenFile): void {
  const { edition } = useStore.getState().sources[name];
  const firstLine = firstLines(text)[0] ?? '';
  setOpenFile(name, file);
  updateSource(name, {
    text,
    edition: edition + 1,
    file: file && text ? { name: file.name, firstLine } : undefined,
  });
  // A search of the last table would hide most of this one.
  if (name === 'draft') update('draft', { search: '', category: '' });
  if (name === 'olympiad') update('olympiad', { search: '', picked: '' });
}
