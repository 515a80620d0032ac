import { decode, type Decoded, startsWith } from './decode';
import type { Worksheet } from './worksheet';

/** A zip archive (xlsx, ods, numbers) and a compound file (xls). */
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];

/** What a file holds. Choosing among its sheets or its encodings is the caller's part. */
export type Contents = Decoded | { readonly sheets: readonly Worksheet[] };

/** The one reader of files, for the command and the web app. @param encoding For text that is not UTF-8. */
export async function readFile(file: Uint8Array | ArrayBuffer, encoding?: string): Promise<Contents> {
  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  if (!WORKBOOK_SIGNATURES.some((signature) => startsWith(bytes, signature))) return decode(bytes, encoding);
  // Loaded only here, so that reading text does not pay for its libraries.
  const { openWorkbook } = await import('./xlsx/workbook.js');
  return { sheets: await openWorkbook(bytes) };
}
