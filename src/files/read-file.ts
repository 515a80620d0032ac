import { decode, type Decoded, startsWith } from './decode';
import { readWorkbook, type Worksheet } from './workbook';

/** A zip archive (xlsx, ods, numbers) and a compound file (xls). */
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];

/** What a file holds. Choosing among its sheets or its encodings is the caller's part. */
export type Contents = Decoded | { readonly sheets: readonly Worksheet[] };

/** A file that gives no text, whatever is chosen. The message follows the file's name. */
export class FileError extends Error {}

/** The one reader of files, for the command and the web app. @param encoding For text that is not UTF-8. */
export async function readFile(bytes: Uint8Array, encoding?: string): Promise<Contents> {
  if (!WORKBOOK_SIGNATURES.some((signature) => startsWith(bytes, signature))) return decode(bytes, encoding);
  const sheets = await readWorkbook(bytes);
  if (!sheets)
    throw new FileError('is a workbook that cannot be read. Save it as .xlsx without a password, or as CSV.');
  if (!sheets.some(({ hasData }) => hasData)) throw new FileError('is a workbook with no data on any sheet.');
  return { sheets };
}
