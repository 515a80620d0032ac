// What tells Umpire's own part of a result file from the user's.

/** Ends the header of each column that Umpire adds to a table, so that none is taken for data when it is read again. */
export const VERDICT_MARK = ' (Umpire)';

/** Stand in place of a row's verdict. Such a row is judged afresh when it is read again, since it may have been mended. */
export const SKIPPED = 'skipped: ';
export const IGNORED = 'ignored';
/** The same where the result file does not show the reason. Such a row stays out for as long as it has the mark. */
export const LEFT_OUT = 'left out: ';
export const IGNORED_AS_MERGED = 'ignored: merged with the row above';

/** How many of a row's cells are the headers of Umpire's own columns. */
export function countVerdicts(cells: readonly string[]): number {
  return cells.length > 1 ? cells.filter((cell) => cell.endsWith(VERDICT_MARK)).length : 0;
}
