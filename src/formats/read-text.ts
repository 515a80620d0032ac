import { InputError } from '../input/issues';
import { Reading } from '../input/reading';
import { ContestText } from './contest-text';

/** One problem's two ways of being written down. */
export interface TextFormat<Data> {
  fromContest(contest: ContestText, reading: Reading): Data;
  fromTable(text: string, reading: Reading): Data;
}

/** Reads text as contest text if it holds only numbers, and otherwise as a table. Throws all it finds wrong. */
export function readText<Data>(sent: string, reading: Reading, format: TextFormat<Data>): Data {
  const text = normalise(sent);
  if (text.trim() === '') {
    const message = 'The text must hold contest text or a table, got a blank text.';
    reading.issues.fail({ code: 'MISSING_VALUE', message, line: 1 });
  }
  if (text.includes('\0')) {
    const message =
      'The text must be plain text, got binary data or UTF-16 read as UTF-8. Save it as CSV UTF-8.';
    reading.issues.fail({ code: 'UNREADABLE_TEXT', message, line: 1 });
  }

  const contest = new ContestText(text);
  try {
    const data = contest.stray ? format.fromTable(text, reading) : format.fromContest(contest, reading);
    reading.issues.throwIfAny();
    return data;
  } catch (error) {
    // One typing slip turns contest text into a table, and a complaint about columns would hide it.
    if (error instanceof InputError && error.issues.some(({ code }) => code === 'MISSING_COLUMN')) {
      contest.failIfMistyped(new Reading(reading.wording, reading.limit), text);
    }
    throw error;
  }
}

/** Drops a byte-order mark and a DOS end-of-file mark, and ends every line with `\n`. No line moves. */
function normalise(text: string): string {
  const start = text.startsWith('\ufeff') ? 1 : 0;
  const end = text.endsWith('\x1a') ? -1 : undefined;
  return `${text.slice(start, end).replace(/\r\n?/g, '\n')}\n`;
}
