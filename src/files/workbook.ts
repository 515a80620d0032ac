/** Spreadsheets compare and show this many digits, so sums that tie there must tie here. */
const DIGITS = 15;

export interface Worksheet {
  readonly name: string;
  readonly hasData: boolean;
  /** The sheet as CSV, with a line for each of its rows. */
  readonly read: () => string;
}

/** The sheets of an .xlsx workbook, in their order. Undefined for any other kind, and for one with a password. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[] | undefined> {
  // Loaded only here, so that reading text does not pay for them.
  const { default: readSheets } = await import('read-excel-file/universal');
  const { default: Papa } = await import('papaparse');
  const sheets = await readSheets(new Uint8Array(bytes).buffer).catch(() => undefined);
  return sheets?.map(({ sheet, data }) => ({
    name: sheet,
    hasData: data.some((row) => row.some((cell) => cell !== null)),
    read: () =>
      Papa.unparse(
        data.map((row) => row.map(textOf)),
        { newline: '\n' },
      ),
  }));
}

function textOf(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(DIGITS)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '#VALUE!' : cell.toISOString().replace(/T00:00:00.000Z|\.\d+Z/, '');
  // A line break would make every later line number differ from its row's.
  return typeof cell === 'string' ? cell.replace(/[\r\n]+/g, ' ') : '';
}
