import type { Choice, Issue } from '../diagnostics/issues';
import { counted, listed, quote } from '../diagnostics/phrases';
import { FileError } from './file-error';
import { describeSheet, type OnProgress, type SheetText, type Worksheet } from './worksheet';

const MOST_OFFERED = 50;

export interface SheetChoice {
  /** Those that can be named: all but the ones that were found empty. */
  readonly options: readonly Worksheet[];
  /** Absent where the user must choose. */
  readonly taken?: {
    readonly sheet: Worksheet;
    readonly contents: SheetText;
    /** Names the others, where there are any. */
    readonly notice?: string;
  };
  /** Present in its place. The arguments of each choice are a `sheet`'s name. */
  readonly question?: Issue;
}

/** Takes the only visible sheet that holds a table, or else the only one with data. One that cannot be read may hold a table. */
export async function chooseSheet(
  sheets: readonly Worksheet[],
  onProgress?: OnProgress,
): Promise<SheetChoice> {
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const filled = new Map<Worksheet, SheetText>();
  const failures = new Map<Worksheet, string>();
  for (const [index, sheet] of visible.entries()) {
    try {
      const contents = await sheet.read((share) => onProgress?.((index + share) / visible.length));
      if (contents.text) filled.set(sheet, contents);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      failures.set(sheet, `sheet ${quote(sheet.name)} ${error.message}`);
    }
  }
  const options = sheets.filter((sheet) => sheet.isHidden || filled.has(sheet) || failures.has(sheet));
  const problems = [...failures.values()].slice(0, 3).join(' Also, ');
  if (options.length === 0) throw new FileError('is a workbook with no data on any sheet.');
  if (filled.size === 0 && problems) throw new FileError(`cannot be read: its ${problems}`);

  const tables = [...filled].filter(([, { outline }]) => outline);
  const likely = tables.length > 0 ? tables : [...filled];
  const [sheet, contents] = likely.at(0) ?? [];
  if (sheet && contents && likely.length === 1 && !problems) {
    const others = listed(
      options.filter((each) => each !== sheet),
      describeSheet,
    );
    return {
      options,
      taken: {
        sheet,
        contents,
        notice: others ? `Read sheet ${quote(sheet.name)}, and passed over ${others}.` : undefined,
      },
    };
  }

  const opening = sheet
    ? 'The workbook has several sheets that may hold the table'
    : 'The workbook has data only on hidden sheets';
  const summary = `${opening}.${problems && ` Its ${problems}`}`;
  const choices = (sheet ? likely.map(([each]) => each) : options)
    .slice(0, MOST_OFFERED)
    .map((each) => reading(each, filled.get(each)));
  return { options, question: { code: 'SEVERAL_SHEETS', message: summary, summary, choices } };
}

function reading(sheet: Worksheet, contents: SheetText | undefined): Choice {
  const { rowCount, columnCount = 0, headers = [] } = contents?.outline ?? {};
  const size = rowCount
    ? `: ${counted(rowCount, 'row')} by ${counted(columnCount, 'column')}, under ${headers.map(quote).join(', ')}`
    : '';
  return { summary: `Read sheet ${describeSheet(sheet)}${size}`, arguments: { sheet: sheet.name } };
}
