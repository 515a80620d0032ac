import { decode } from '../../../src/files/decode';
import { readFile } from '../../../src/files/read-file';

/** The texts that one file can give: a workbook's sheets, or its bytes in each encoding that fits them. */
export interface FileVersions {
  readonly kind: 'Sheet' | 'Encoding';
  readonly options: readonly { readonly label: string; readonly read: () => string }[];
}

/** Well above what the server takes by default, and well below what would exhaust the page. */
const MOST_MEGABYTES = 64;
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
export async function versionsOf(file: File): Promise<FileVersions> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`is larger than ${MOST_MEGABYTES} MB.`);
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new Error('could not be read.')));
  const bytes = new Uint8Array(buffer);
  if (bytes.length === 0) throw new Error('is empty.');
  const contents = await readFile(bytes);
  if ('sheets' in contents) {
    const options = contents.sheets.flatMap(({ name, hasData, read }) =>
      hasData ? { label: name, read } : [],
    );
    return { kind: 'Sheet', options };
  }

  const { text } = contents;
  if (text !== undefined) return { kind: 'Encoding', options: [{ label: 'Unicode', read: () => text }] };

  const options = Object.entries(ENCODINGS).flatMap(([encoding, name]) => {
    const example = /[^\s,;"]{0,12}[^\0-\x7f][^\n,;"]{0,16}/.exec(decode(bytes, encoding).text ?? '')?.[0];
    return example ? { label: `${name}: ${example}`, read: () => decode(bytes, encoding).text ?? '' } : [];
  });
  if (options.length === 0) throw new Error('is not a table of text. Save it as CSV UTF-8 or as .xlsx.');
  return { kind: 'Encoding', options };
}
