import { InputError } from '../diagnostics/issues';
import { InputNoticeCode } from '../diagnostics/notices';
import type { Reading } from '../diagnostics/reading';
import { word } from '../diagnostics/wording';
import type { RowOptions } from '../table/table';
import { ContestText } from './contest-text';
import { describeOtherKind } from './not-a-table';

/** One problem's two ways of being written down. */
export interface TextFormat<Data> {
  /** Absent where the request has `groupBy`, for which contest text is refused. */
  fromContest?(contest: ContestText): Data;
  fromTable(text: string): Data;
}

/** A text, and the options that only a table can follow. */
export interface TextInput extends RowOptions {
  readonly text: string;
  readonly columns?: object | null;
  readonly join?: object | null;
}

/** Reads text as contest text if it holds only numbers, and otherwise as a table. Throws all it finds wrong. */
export function readText<Data>(input: TextInput, reading: Reading, format: TextFormat<Data>): Data {
  const text = checkText(input.text, reading);
  const contest = new ContestText(text);
  if (!contest.stray) checkTableOptions(input, reading);
  try {
    const data = !contest.stray && format.fromContest ? format.fromContest(contest) : format.fromTable(text);
    reading.issues.throwIfAny();
    return data;
  } catch (error) {
    // One typing slip turns contest text into a table, and a complaint about columns would hide it.
    if (error instanceof InputError && error.issues.some(({ code }) => code === 'MISSING_COLUMN')) {
      contest.failIfMistyped(reading.afresh(), text);
    }
    throw error;
  }
}

/** Refuses what cannot be read. Drops a byte-order mark and a DOS end-of-file mark, and ends lines with `\n` or `\r\n`. */
export function checkText(sent: string, reading: Reading): string {
  const start = sent.startsWith('\ufeff') ? 1 : 0;
  const end = sent.endsWith('\x1a') ? -1 : undefined;
  const text = sent.slice(start, end).replace(/\r(?!\n)/g, '\n');

  const isBlank = !/\S/.test(text);
  const got = isBlank ? 'a blank text.' : describeOtherKind(text);
  if (!got) return text;
  const rule = reading.isJoined
    ? 'The joined text must hold a table'
    : 'The text must hold contest text or a table';
  return reading.issues.fail({
    code: isBlank ? 'MISSING_VALUE' : 'UNREADABLE_TEXT',
    ...word(`${rule}, got ${got}`, reading.wording),
    line: 1,
    path: reading.isJoined ? reading.path('text') : undefined,
  });
}

function checkTableOptions({ columns, where, join, groupBy }: TextInput, reading: Reading): void {
  const name = (groupBy && 'groupBy') ?? (join && 'join') ?? (where?.length && 'where');
  if (name) {
    reading.fail({
      code: 'CONFLICTING_ARGUMENTS',
      path: [name],
      text: (wording) =>
        `Contest text has no columns, so ${wording.argument([name])} cannot be used. Add a header row to send a table.`,
    });
  }
  if (Object.values(columns ?? {}).some((choice) => choice != null)) {
    const text =
      'The text holds only numbers, so it was read as contest text. The chosen columns were not used.';
    reading.inform(() => ({ code: InputNoticeCode.COLUMN_CHOSEN, path: ['columns'], text }));
  }
}
