import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { TextDecoder } from 'node:util';
import { quote } from '../input/phrases';
import { UsageError } from './errors';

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

/** The text of a file, or of standard input where there is none or it is `-`. */
export async function readInput(file: string | undefined, encoding: string | undefined): Promise<string> {
  if (file === undefined || file === '-') return decode(await buffer(process.stdin), encoding);
  const bytes = await readFile(file).catch((error: unknown) => {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${JSON.stringify(file)}: ${REASONS[code] ?? code}.`);
  });
  return decode(bytes, encoding);
}

/** Decodes by the byte-order mark, else by `encoding`, else as UTF-8. No byte is ever replaced. */
export function decode(bytes: Buffer, encoding = 'utf-8'): string {
  const start = bytes.toString('hex', 0, 4);
  if (WORKBOOK_SIGNATURES.includes(start))
    throw new UsageError('The input is a workbook, not text. Save the sheet as CSV.');

  const marked = Object.entries(MARKS).find(([, mark]) => start.startsWith(mark))?.[0];
  const decoder = decoderFor(marked ?? encoding);
  const wrongEncoding = new UsageError(
    `The input is not ${decoder.encoding} text. Name its encoding with --encoding, such as windows-1251, ` +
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

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new UsageError(
      `--encoding must be one such as utf-8, windows-1251 or windows-1252, got ${quote(encoding)}.`,
    );
  }
}
