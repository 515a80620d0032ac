/** How a zip archive (xlsx, ods) and a compound file (xls) begin. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;
/** Well above what the server takes by default, and well below what would exhaust the page. */
const MOST_MEGABYTES = 64;

/** Reads UTF-8, or UTF-16 with a byte-order mark. `File.text()` would garble other bytes silently. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`${file.name} is larger than ${MOST_MEGABYTES} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0')).join('');
  if (WORKBOOK.test(start)) throw new Error(`${file.name} is a workbook. Save the sheet as CSV UTF-8.`);

  const text = decode(bytes, { fffe: 'utf-16le', feff: 'utf-16be' }[start.slice(0, 4)] ?? 'utf-8');
  // UTF-16 without a mark can pass for UTF-8, but for its zero bytes.
  if (text === undefined || text.includes('\0'))
    throw new Error(`${file.name} is not UTF-8 text, or UTF-16 with a mark. Save it as CSV UTF-8.`);
  return text;
}

function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
