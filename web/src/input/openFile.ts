import type { Trial } from '../../../src/files/choose-sheet';
import type { OnProgress, SheetText } from '../../../src/files/worksheet';
import { client } from '../client';
import { inputErrorOf } from '../feedback/issues';
import {
  DraftHeadersDocument,
  OlympiadHeadersDocument,
  TournamentHeadersDocument,
} from '../generated/graphql';
import { loadText } from '../state/sources';
import type { OpenFile, SourceName, TabName } from '../state/store';
import { whileOpening } from './opening';
import { versionsOf } from './versions';

/** Well above what the server takes by default, and well below what would exhaust the page. */
const LONGEST_TEXT = 64_000_000;
const QUESTIONS = {
  Sheet: 'has several sheets. Choose the one to read.',
  Encoding: 'is not in UTF-8. Choose the encoding in which its letters look right.',
};
const HEADERS = {
  draft: DraftHeadersDocument,
  tournament: TournamentHeadersDocument,
  olympiad: OlympiadHeadersDocument,
};

type Loaded = Omit<OpenFile, 'digest'> & Partial<SheetText>;

export function openFile(source: SourceName, file: File): Promise<void> {
  const { name } = file;
  return load(source, { name }, async (onProgress) => {
    const { taken, ...versions } = await versionsOf(
      file,
      source === 'joined' ? undefined : trialFor(source),
      onProgress,
    );
    if (!taken) return { name, versions, problem: `${name} ${QUESTIONS[versions.kind]}` };
    const { sheet, contents, notice, warning } = taken;
    if (versions.options.length === 1) return { name, ...contents };
    return {
      name,
      versions,
      chosen: versions.options.indexOf(sheet),
      sheet: sheet.name,
      notice,
      warning,
      ...contents,
    };
  });
}

export function chooseVersion(
  source: SourceName,
  { name, versions }: OpenFile,
  chosen: number,
): Promise<void> {
  const version = versions?.options[chosen];
  const file = { name, versions, chosen, sheet: versions?.kind === 'Sheet' ? version?.name : undefined };
  return load(source, file, async (onProgress) => {
    const contents = await version?.read(onProgress);
    if (!contents?.text) throw new Error('has no data.');
    return { ...file, ...contents };
  });
}

/** Whatever comes of it, the last table goes: its result must not stand under another file's name. */
function load(
  source: SourceName,
  known: Loaded,
  read: (onProgress: OnProgress) => Promise<Loaded>,
): Promise<void> {
  const subject = known.sheet ? `Sheet ${known.sheet} of ${known.name}` : known.name;
  const readOrExplain = async (onProgress: OnProgress): Promise<Loaded> => {
    try {
      const loaded = await read(onProgress);
      if ((loaded.text?.length ?? 0) <= LONGEST_TEXT) return loaded;
      throw new Error('holds too large a table for this page. Split it into smaller files.');
    } catch (error) {
      return { ...known, problem: `${subject} ${(error as Error).message}` };
    }
  };
  return whileOpening(source, known.name, readOrExplain, ({ text = '', ...file }) =>
    loadText(source, text, file),
  );
}

/** Only the server can read a table. Where it does not answer, the sheet may be one. */
function trialFor(tab: TabName): Trial {
  return (text) =>
    client.query({ query: HEADERS[tab], variables: { text } }).then(() => undefined, inputErrorOf);
}
