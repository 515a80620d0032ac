import { chooseSheet, type SheetChoice, type Trial } from '../files/choose-sheet';
import { FileError } from '../files/file-error';
import { describeHiddenRows, describeSheet, setHiddenRows, type Worksheet } from '../files/worksheet';
import { InputNoticeCode, InputNoticeSeverity, type Notice } from '../diagnostics/notices';
import { listed, quote } from '../diagnostics/phrases';
import { fileNotice } from './notices';

const { INFO, WARNING } = InputNoticeSeverity;

/** A file's text, and what was decided in getting it. */
export interface Input {
  readonly text: string;
  readonly notices: readonly Notice[];
}

export interface SheetOptions {
  /** A name or a number. */
  readonly sheet?: string;
  readonly skipHiddenRows?: boolean;
  /** What this file's flags begin with. */
  readonly prefix: '--' | '--join-';
  /** Tells the problem's table from other sheets. */
  readonly trial?: Trial;
}

/** The sheet that was named, or else the only one that will do. Throws a `FileError`. */
export async function readWorkbook(sheets: readonly Worksheet[], options: SheetOptions): Promise<Input> {
  const { sheet: name, skipHiddenRows = false, prefix, trial } = options;
  const choice = name === undefined ? await chooseSheet(sheets, trial) : await takeSheet(sheets, name);
  if (!choice.taken) {
    const names = listed(choice.options, describeSheet, 50);
    const unnamed = choice.options.every(({ isHidden }) => isHidden)
      ? 'no data on a visible sheet'
      : 'several sheets';
    const problem =
      name === undefined ? unnamed : `no ${findSheet(sheets, name) ? 'data on ' : ''}sheet ${quote(name)}`;
    throw new FileError(`has ${problem}. Choose one with ${prefix}sheet, from ${names}.`);
  }

  const { contents, notice, warning } = choice.taken;
  const { hiddenRows } = contents;
  const notices: Notice[] = [];
  const add = (code: InputNoticeCode, severity: InputNoticeSeverity, text: string, advice = ''): void => {
    notices.push(fileNotice(code, severity, prefix === '--' ? text : `Joined table: ${text}`, advice));
  };
  if (notice) add(InputNoticeCode.COLUMN_CHOSEN, INFO, notice);
  if (warning)
    add(
      InputNoticeCode.COLUMN_CHOSEN,
      WARNING,
      warning,
      ` To confirm the sheet, name it with ${prefix}sheet.`,
    );
  if (hiddenRows.length === 0) return { text: contents.text, notices };

  const hidden = describeHiddenRows(hiddenRows, skipHiddenRows);
  if (skipHiddenRows) add(InputNoticeCode.ROWS_FILTERED, INFO, hidden);
  else add(InputNoticeCode.ROWS_FILTERED, WARNING, hidden, ' To leave them out, add --skip-hidden-rows.');
  return { text: (skipHiddenRows ? setHiddenRows(contents, true) : undefined) ?? contents.text, notices };
}

async function takeSheet(sheets: readonly Worksheet[], name: string): Promise<SheetChoice> {
  const sheet = findSheet(sheets, name);
  const contents = await sheet?.read().catch((error: unknown) => {
    throw error instanceof FileError
      ? new FileError(`cannot be read: its sheet ${quote(sheet.name)} ${error.message}`)
      : error;
  });
  const options = sheets.filter((each) => each !== sheet);
  return sheet && contents?.text ? { options, taken: { sheet, contents } } : { options };
}

function findSheet(sheets: readonly Worksheet[], choice: string): Worksheet | undefined {
  const named = sheets.find(({ name }) => name.trim().toLowerCase() === choice.trim().toLowerCase());
  return named ?? sheets.find((_, index) => choice === String(index + 1));
}
