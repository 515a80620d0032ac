import Papa from 'papaparse';
import { listed, quote } from '../input/phrases';
import { UsageError } from './errors';

interface Sheet {
  readonly sheet: string;
  readonly data: readonly (readonly unknown[])[];
}

/** Spreadsheets compare and show this many digits, so sums that tie there must tie here. */
const DIGITS = 15;

/**
 * One sheet of an .xlsx workbook as CSV, with a line for each of its rows.
 * @param choice The sheet's name or number, which is needed where several have data.
 */
export async function readWorkbook(
  bytes: Buffer,
  choice: string | undefined,
  flag: string,
  subject: string,
): Promise<string> {
  // Loaded only here, so that reading text does not pay for it.
  const { default: readSheets } = await import('read-excel-file/node');
  const sheets: readonly Sheet[] = await readSheets(bytes).catch(() => {
    throw new UsageError(
      `${subject} is a workbook that cannot be read: only .xlsx without a password can. Save the sheet as CSV or .xlsx.`,
    );
  });
  const filled = sheets.filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)));
  if (filled.length === 0) throw new UsageError(`${subject} is a workbook with no data.`);

  const chosen = choice === undefined ? filled.length === 1 && filled[0] : findSheet(sheets, choice);
  if (chosen && filled.includes(chosen)) return Papa.unparse(chosen.data.map((row) => row.map(textOf)));
  const names = listed(filled, ({ sheet }) => quote(sheet), 20);
  const problem =
    choice === undefined ? 'several sheets' : `no ${chosen ? 'data on ' : ''}sheet ${quote(choice)}`;
  throw new UsageError(`${subject} has ${problem}. Choose one with ${flag}; those with data are ${names}.`);
}

function findSheet(sheets: readonly Sheet[], choice: string): Sheet | undefined {
  const named = sheets.find(({ sheet }) => sheet.trim().toLowerCase() === choice.trim().toLowerCase());
  return named ?? sheets.find((_, index) => choice === String(index + 1));
}

function textOf(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(DIGITS)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '#VALUE!' : cell.toISOString().replace(/T00:00:00.000Z|\.\d+Z/, '');
  // A line break would make every later line number differ from its row's.
  return typeof cell === 'string' ? cell.replace(/[\r\n]+/g, ' ') : '';
}
