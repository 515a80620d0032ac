import { chooseSheet } from '../../../src/files/choose-sheet';
import { FileError } from '../../../src/files/file-error';
import { readFile } from '../../../src/files/read-file';
import type { OnProgress, SheetText } from '../../../src/files/worksheet';
import { WORKBOOK_LIMITS } from '../../../src/files/workbook/limits';
import { UNCOMPARED, withoutVerdicts } from '../options/without-verdicts';
import { tablesOf } from '../state/recent';
import { withMarks, withTabs } from '../state/sheet-text';
import { newId, type OpenFile, type SourceName, useStore, type Versions } from '../state/store';
import { reopenTable, startTable } from '../state/switching';
import { encodingsOf } from './encodings';
import { whileOpening } from './opening';

/** Well above what the server takes by default, and well below what would exhaust the page. */
const LONGEST_TEXT = 64_000_000;
const UNREADABLE = 'could not be read. Check your connection, reload the page, and open it again.';

type Loaded = Omit<OpenFile, 'digest'> & { readonly text?: string; readonly bytes?: BlobPart };

export function openFile(source: SourceName, file: File): Promise<void> {
  const { name } = file;
  return load(source, { name }, async (onProgress) => {
    if (file.size > WORKBOOK_LIMITS.bytes)
      throw new FileError(`is larger than ${WORKBOOK_LIMITS.bytes / 1e6} MB.`);
    const buffer = new Uint8Array(await file.arrayBuffer());
    if (buffer.length === 0) throw new FileError('is empty.');
    const withVersions = (kind: Versions['kind'], options: Versions['options']): Loaded => ({
      name,
      versions: { kind, file: newId(), options },
      bytes: buffer,
    });

    const contents = await readFile(buffer);
    if (!('sheets' in contents)) {
      if (contents.text !== undefined) return { name, text: contents.text };
      const encodings = encodingsOf(buffer);
      if (encodings.length === 0)
        throw new FileError('is not a table of text. Save it as CSV UTF-8 or as .xlsx.');
      const problem = `${name} is not in UTF-8. Choose the encoding in which its letters look right.`;
      return { ...withVersions('Encoding', encodings), problem };
    }

    const { options, taken, question } = await chooseSheet(contents.sheets, onProgress);
    if (taken && options.length === 1) return { name, ...shown(taken.contents) };
    const sheets = options.map((sheet) => ({
      key: sheet.name,
      label: sheet.name + (sheet.isHidden ? ' (hidden)' : ''),
    }));
    const workbook = withVersions('Sheet', sheets);
    if (!taken) return { ...workbook, problem: `${name} has several sheets.`, question };
    const { sheet, notice } = taken;
    return { ...workbook, chosen: sheet.name, sheet: sheet.name, notice, ...shown(taken.contents) };
  });
}

/** Turns to another sheet or encoding. One that was open before comes back as it was left. */
export function chooseVersion(
  source: SourceName,
  name: string,
  versions: Versions,
  chosen: string,
): Promise<void> | void {
  const earlier = tablesOf(source).find(
    ({ file }) => file?.versions?.file === versions.file && file.chosen === chosen,
  );
  if (earlier) return reopenTable(earlier);

  const sheet = versions.kind === 'Sheet' ? chosen : undefined;
  const file = { name, versions, chosen, sheet };
  return load(source, file, async (onProgress) => {
    const bytes = useStore.getState().files[versions.file];
    if (!bytes) throw new FileError('was not kept by this browser. Open the file again.');
    const contents = await readFile(await new Blob([bytes]).arrayBuffer(), sheet ? undefined : chosen);
    const read =
      'sheets' in contents
        ? await contents.sheets
            .find((each) => each.name === sheet)
            ?.read(onProgress)
            .then(shown)
        : { text: contents.text };
    if (!read?.text) throw new FileError('has no data.');
    return { ...file, ...read };
  });
}

function shown({ text, hiddenRows, ignored, isOldFormat }: SheetText): Partial<Loaded> {
  return { text: withMarks({ text: withTabs(text), hiddenRows }), isTabbed: true, ignored, isOldFormat };
}

/** Whatever comes of it, the last table makes way: its result must not stand under another file's name. */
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
      const text = withoutVerdicts(loaded.text ?? '', []);
      if (text.length <= LONGEST_TEXT) return { ...loaded, text, notice: UNCOMPARED };
      throw new FileError('holds too large a table for this page. Delete the columns that are not needed.');
    } catch (error) {
      return { ...known, problem: `${subject} ${error instanceof FileError ? error.message : UNREADABLE}` };
    }
  };
  return whileOpening(source, known.name, readOrExplain, ({ text = '', bytes, ...file }) =>
    startTable(source, text, file, bytes),
  );
}
