import readSheets from 'read-excel-file/universal';
import type { FileVersions } from './readFile';

/** Each sheet that has data, as CSV with a line for each of its rows. */
export async function readWorkbook(buffer: ArrayBuffer): Promise<FileVersions> {
  const sheets = await readSheets(buffer).catch(() => {
    throw new Error('is a workbook that cannot be read. Save it as .xlsx without a password, or as CSV.');
  });
  const options = sheets
    .filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)))
    .map(({ sheet, data }) => ({
      label: sheet,
      read: () => data.map((row) => row.map(toCsv).join()).join('\n'),
    }));
  if (options.length === 0) throw new Error('has no data on any sheet.');
  return { kind: 'Sheet', options };
}

function toCsv(cell: unknown): string {
  // Spreadsheets compare 15 digits, so sums that tie there must tie here.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (cell instanceof Date) return cell.toJSON()?.replace(/T00:00:00.000Z|\.\d+Z/, '') ?? '#VALUE!';
  const text = String(cell ?? '').replace(/[\r\n]+/g, ' ');
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
