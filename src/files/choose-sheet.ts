import { listed, quote } from '../input/phrases';
import { FileError } from './file-error';
import type { OnProgress, SheetText, Worksheet } from './worksheet';

/** The parts of an input error that show whether a text was taken for a table. The API sends the same. */
export interface Refusal {
  readonly issues: readonly { readonly code: string }[];
  readonly issueCount: number;
  readonly columns?: readonly unknown[];
}

/** Reads a text as the problem's table, and says why it was refused, if it was. */
export type Trial = (text: string) => Refusal | undefined | Promise<Refusal | undefined>;

export interface SheetChoice {
  /** Those to offer: all but the ones that were found empty. */
  readonly options: readonly Worksheet[];
  /** Absent where the user must choose. */
  readonly taken?: {
    readonly sheet: Worksheet;
    readonly contents: SheetText;
    /** Why it was taken, where there were several. */
    readonly notice?: string;
    /** Names the sheets that could not be read, since one of them may be the one that was meant. */
    readonly warning?: string;
  };
}

/** Takes the only visible sheet with data, or else the only one that is the problem's table. */
export async function chooseSheet(
  sheets: readonly Worksheet[],
  trial?: Trial,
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

  const hasRivals = filled.size + failures.size > 1;
  const tables: [Worksheet, SheetText][] = [];
  for (const [sheet, contents] of filled) {
    if (tables.length < 2 && (!hasRivals || !trial || isTable(contents.text, await trial(contents.text))))
      tables.push([sheet, contents]);
  }
  const [sheet, contents] = tables.at(0) ?? [];
  if (!sheet || !contents || tables.length > 1) return { options };
  const others = listed(
    [...filled.keys()].filter((each) => each !== sheet),
    ({ name }) => quote(name),
  );
  const notice = others && `Read sheet ${quote(sheet.name)}, since no such table is on ${others}.`;
  const warning = problems && `Read sheet ${quote(sheet.name)}, but ${problems}`;
  return { options, taken: { sheet, contents, notice: notice || undefined, warning: warning || undefined } };
}

/** A table with faults in its cells is still the table: passing over it would answer for another sheet. */
function isTable(text: string, refusal: Refusal | undefined): boolean {
  if (!refusal) return text.trim().includes('\n');
  const { issues, issueCount, columns } = refusal;
  // Any three columns may be taken for a game log's.
  const hasNoRounds =
    issues.some(({ code }) => code === 'UNKNOWN_GESTURE') && issueCount > text.trim().split(/\n+/).length;
  return columns !== undefined && !hasNoRounds && issues.every(({ code }) => code !== 'MISSING_COLUMN');
}
