import { chooseSheet, type SheetChoice, type Trial } from '../../../src/files/choose-sheet';
import { decode } from '../../../src/files/decode';
import { readFile } from '../../../src/files/read-file';
import type { OnProgress, Worksheet } from '../../../src/files/worksheet';
import { WORKBOOK_LIMITS } from '../../../src/files/xlsx/limits';

/** The texts that one file can give: a workbook's sheets, or its bytes in each encoding that fits them. */
export interface FileVersions {
  readonly kind: 'Sheet' | 'Encoding';
  readonly options: readonly Worksheet[];
}

/** A file's versions, and the one to take if the user need not choose. */
type Choice = Pick<SheetChoice, 'taken'> & FileVersions;

const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1251': 'Cyrillic',
  'windows-1250': 'Central European',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  'koi8-r': 'Cyrillic (KOI8)',
  ibm866: 'Cyrillic (DOS)',
  macintosh: 'Western European (Mac)',
  shift_jis: 'Japanese',
  gb18030: 'Chinese (simplified)',
  big5: 'Chinese (traditional)',
  'euc-kr': 'Korean',
};

/** Throws a sentence that follows the file's name. No encoding is guessed, since a wrong one garbles names silently. */
export async function versionsOf(
  file: File,
  trial: Trial | undefined,
  onProgress: OnProgress,
): Promise<Choice> {
  if (file.size > WORKBOOK_LIMITS.bytes) throw new Error(`is larger than ${WORKBOOK_LIMITS.bytes / 1e6} MB.`);
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new Error('could not be read.')));
  const bytes = new Uint8Array(buffer);
  if (bytes.length === 0) throw new Error('is empty.');
  const contents = await readFile(bytes);
  if ('sheets' in contents)
    return { kind: 'Sheet', ...(await chooseSheet(contents.sheets, trial, onProgress)) };

  const { text } = contents;
  if (text !== undefined) {
    const sheet = version('Unicode', () => text);
    return { kind: 'Encoding', options: [sheet], taken: { sheet, contents: await sheet.read() } };
  }

  const options = Object.entries(ENCODINGS).flatMap(([encoding, name]) => {
    const example = /[^\s,;"]{0,12}[^\0-\x7f][^\n,;"]{0,16}/.exec(decode(bytes, encoding).text ?? '')?.[0];
    return example ? version(`${name}: ${example}`, () => decode(bytes, encoding).text ?? '') : [];
  });
  if (options.length === 0) throw new Error('is not a table of text. Save it as CSV UTF-8 or as .xlsx.');
  return { kind: 'Encoding', options };
}

function version(name: string, read: () => string): Worksheet {
  return { name, isHidden: false, read: async () => ({ text: read(), hiddenRows: [] }) };
}
