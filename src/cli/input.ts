import { readFile as readBytes } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { FileError, readFile } from '../files/read-file';
import type { Worksheet } from '../files/workbook';
import { listed, quote } from '../input/phrases';
import { UsageError } from './errors';

const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** How to read one file, and the names of the flags that say so. */
export interface InputOptions {
  readonly encoding?: string;
  readonly sheet?: string;
  /** What those flags begin with. */
  readonly prefix: '--' | '--join-';
}

export function isStandardInput(file: string | undefined): file is '-' | undefined {
  return file === undefined || file === '-';
}

/** The text of a file or of standard input. A workbook's sheet becomes CSV. */
export async function readInput(
  file: string | undefined,
  { encoding, sheet, prefix }: InputOptions,
): Promise<string> {
  const bytes = isStandardInput(file)
    ? await buffer(process.stdin)
    : await readBytes(file).catch((error: unknown) => {
        const { code = 'unknown error' } = error as NodeJS.ErrnoException;
        throw new UsageError(`Cannot read ${JSON.stringify(file)}: ${REASONS[code] ?? code}.`);
      });
  const subject = prefix === '--' ? 'The input' : 'The joined file';
  const contents = await readFile(bytes, encoding).catch((error: unknown) => {
    if (error instanceof FileError) throw new UsageError(`${subject} ${error.message}`);
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_NOT_SUPPORTED') throw error;
    const got = quote(encoding ?? '');
    throw new UsageError(
      `${prefix}encoding must be one such as utf-8, windows-1251 or windows-1252, got ${got}.`,
    );
  });
  if ('sheets' in contents) return chooseSheet(contents.sheets, sheet, `${prefix}sheet`, subject).read();
  if (sheet !== undefined)
    throw new UsageError(`${subject} is not an .xlsx workbook, so ${prefix}sheet cannot be used.`);
  if (contents.text !== undefined) return contents.text;
  throw new UsageError(
    `${subject} is not ${contents.encoding} text. Name its encoding with ${prefix}encoding, such as windows-1251, ` +
      'windows-1252 or utf-16le, or save it as CSV UTF-8.',
  );
}

/** @param choice The sheet's name or number, which is needed where several have data. */
function chooseSheet(
  sheets: readonly Worksheet[],
  choice: string | undefined,
  flag: string,
  subject: string,
): Worksheet {
  const filled = sheets.filter(({ hasData }) => hasData);
  const chosen = choice === undefined ? filled.length === 1 && filled[0] : findSheet(sheets, choice);
  if (chosen && chosen.hasData) return chosen;
  const names = listed(filled, ({ name }) => quote(name), 20);
  const problem =
    choice === undefined ? 'several sheets' : `no ${chosen ? 'data on ' : ''}sheet ${quote(choice)}`;
  throw new UsageError(`${subject} has ${problem}. Choose one with ${flag}; those with data are ${names}.`);
}

function findSheet(sheets: readonly Worksheet[], choice: string): Worksheet | undefined {
  const named = sheets.find(({ name }) => name.trim().toLowerCase() === choice.trim().toLowerCase());
  return named ?? sheets.find((_, index) => choice === String(index + 1));
}
