import { loadText } from '../state/sources';
import type { OpenFile, SourceName } from '../state/store';
import { versionsOf } from './versions';

const QUESTIONS = {
  Sheet: 'has several sheets. Choose the one to read.',
  Encoding: 'is not in UTF-8. Choose the encoding in which its letters look right.',
};

/** Whatever comes of it, the last table goes: its result must not stand under another file's name. */
export async function openFile(source: SourceName, file: File): Promise<void> {
  const { name } = file;
  try {
    const versions = await versionsOf(file);
    const [first, second] = versions.options;
    if (first && !second) loadText(source, first.read(), { name });
    else loadText(source, '', { name, versions, problem: `${name} ${QUESTIONS[versions.kind]}` });
  } catch (error) {
    loadText(source, '', { name, problem: `${name} ${(error as Error).message}` });
  }
}

export function chooseVersion(source: SourceName, { name, versions }: OpenFile, chosen: number): void {
  const version = versions?.options[chosen];
  const sheet = versions?.kind === 'Sheet' ? version?.label : undefined;
  loadText(source, version?.read() ?? '', { name, sheet, versions, chosen });
}
