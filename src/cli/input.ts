import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { TextDecoder } from 'node:util';
import { quote } from '../input/phrases';
import { UsageError } from './errors';
import { readWorkbook } from './workbook';

const MARKS = { 'utf-8': 'efbbbf', 'utf-16le': 'fffe', 'utf-16be': 'feff' };
/** A zip archive (xlsx, ods, numbers) and a compound file (xls). */
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];
const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};
/** Bytes 0x80 to 0x9f, which some versions of Node decode as Latin-1's control characters. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** How to read one file, and the names of the flags that say so. */
export interface InputOptions {
  readonly encoding?: string;
  readonly sheet?: string;
  /** What those flags begin with. */
  readonly prefix: '--' | '--join-';
}

export function isStandardInput(file: string | undefined): file is '-' | undefined {
  return file === undefined || file === '-';
}

/** The text of a file or of standard input. A workbook's sheet becomes CSV. */
export async function readInput(
  file: string | undefined,
  { encoding, sheet, prefix }: InputOptions,
): Promise<string> {
  const bytes = isStandardInput(file)
    ? await buffer(process.stdin)
    : await readFile(file).catch((error: unknown) => {
        const { code = 'unknown error' } = error as NodeJS.ErrnoException;
        throw new UsageError(`Cannot read ${JSON.stringify(file)}: ${REASONS[code] ?? code}.`);
      });
  const subject = prefix === '--' ? 'The input' : 'The joined file';
  if (WORKBOOK_SIGNATURES.includes(bytes.toString('hex', 0, 4)))
    return readWorkbook(bytes, sheet, `${prefix}sheet`, subject);
  if (sheet !== undefined)
    throw new UsageError(`${subject} is not an .xlsx workbook, so ${prefix}sheet cannot be used.`);
  return decode(bytes, encoding, `${prefix}encoding`, subject);
}

/** Decodes by the byte-order mark, else by `encoding`, else as UTF-8. No byte is ever replaced. */
export function decode(
  bytes: Buffer,
  encoding = 'utf-8',
  flag = '--encoding',
  subject = 'The input',
): string {
  const start = bytes.toString('hex', 0, 4);
  const marked = Object.entries(MARKS).find(([, mark]) => start.startsWith(mark))?.[0];
  const decoder = decoderFor(marked ?? encoding, flag);
  const wrongEncoding = new UsageError(
    `${subject} is not ${decoder.encoding} text. Name its encoding with ${flag}, such as windows-1251, ` +
      'windows-1252 or utf-16le, or save it as CSV UTF-8.',
  );
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw wrongEncoding;
  }
  if (text.includes('\0')) throw wrongEncoding;
  if (decoder.encoding !== 'windows-1252') return text;
  return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252[control.charCodeAt(0) - 0x80]);
}

function decoderFor(encoding: string, flag: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new UsageError(
      `${flag} must be one such as utf-8, windows-1251 or windows-1252, got ${quote(encoding)}.`,
    );
  }
}
