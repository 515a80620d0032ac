import type { Finding } from '../../diagnostics/finding';
import { listed } from '../../diagnostics/phrases';
import { isWholeWord } from './gestures';
import type { LogTable, RpsLog } from './log';

export const DEFAULT_NAMES = ['Andrey', 'Boris', 'Vladimir'];

/** The seats' headers, and the default names where there are none. */
export function namesOf({ seats }: RpsLog): string[] {
  return DEFAULT_NAMES.map((fallback, seat) => (seats?.[seat].header ?? '') || fallback);
}

/** Warns where the players have default names, though the log seems to name them somewhere. */
export function defaultNames({ ledger, seats }: LogTable): Finding | undefined {
  const { titles, topLine, hasHeader } = ledger.view.table;
  const unnamed = DEFAULT_NAMES.filter((_, seat) => !seats[seat].header);
  const title = titles.find(({ cells }) =>
    cells.some((cell) => /\p{L}/u.test(cell) && !cell.startsWith('```')),
  );
  const inWholeWords = ledger.kept.map((row) => seats.some((column) => isWholeWord(column.cell(row))));

  let [line, cause] = [topLine, ''];
  if (hasHeader) cause = 'The header does not name every player';
  else if (title) [line, cause] = [title.line, `The text on line ${title.line} was ignored`];
  else if (inWholeWords.length > 1 && inWholeWords.every((isWhole, index) => isWhole === index > 0))
    cause = `Line ${line} may hold initials, but was scored as a round`;
  if (unnamed.length === 0 || !cause) return undefined;
  return {
    code: 'DEFAULT_NAMES',
    at: { line },
    path: ['names'],
    text:
      `${cause}, so ${listed(unnamed, String)} ${unnamed.length > 1 ? 'are default names' : 'is a default name'}. ` +
      "Put each player's name over their column, or give the names.",
  };
}
