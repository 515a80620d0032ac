import { listed, quote } from '../diagnostics/phrases';
import { FileError } from './file-error';
import { describeSheet, type OnProgress, type SheetText, type Worksheet } from './worksheet';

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
    /** Names the others, where there are any. */
    readonly notice?: string;
    /** Given in its place, where another sheet may be the one that was meant. */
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

  const refusals = new Map<Worksheet, Refusal | undefined>();
  const tables: [Worksheet, SheetText][] = [];
  for (const [sheet, contents] of filled) {
    if (trial && filled.size + failures.size > 1) refusals.set(sheet, await trial(contents.text));
    const isOne = !refusals.has(sheet) || isTable(contents.text, refusals.get(sheet));
    if (isOne && tables.push([sheet, contents]) > 1) return { options };
  }
  const [sheet, contents] = tables.at(0) ?? [];
  if (!sheet || !contents) return { options };

  // The sheet that was meant may only need a column named, beside a summary that needs none.
  const larger = [...filled].find(
    ([other, { text }]) =>
      (refusals.get(other)?.columns?.length ?? 0) > 2 && rowCount(text) > rowCount(contents.text),
  )?.[0];
  const doubt = problems || (larger && `sheet ${quote(larger.name)} holds a larger table.`);
  const others = listed(
    options.filter((each) => each !== sheet),
    describeSheet,
  );
  const opening = `Read sheet ${quote(sheet.name)}`;
  const remark = doubt
    ? { warning: `${opening}, but ${doubt}` }
    : others && { notice: `${opening}, and passed over ${others}.` };
  return { options, taken: { sheet, contents, ...remark } };
}

function rowCount(text: string): number {
  return text.trim().split(/\n+/).length;
}

/** A table with faults in its cells is still the table: passing over it would answer for another sheet. */
function isTable(text: string, refusal: Refusal | undefined): boolean {
  if (!refusal) return rowCount(text) > 1;
  const { issues, issueCount, columns } = refusal;
  // Any three columns may be taken for a game log's.
  const hasNoRounds = issues.some(({ code }) => code === 'UNKNOWN_GESTURE') && issueCount > rowCount(text);
  return columns !== undefined && !hasNoRounds && issues.every(({ code }) => code !== 'MISSING_COLUMN');
}
