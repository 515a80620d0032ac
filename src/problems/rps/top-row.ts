import { SEATS } from '../../core/rps/round';
import type { TableKind } from '../../table/parse/read-table';
import type { Row } from '../../table/rows';
import { isGesture, isWholeWord, isWord, resemblesGesture } from './gestures';

/** How a game log begins: with titles perhaps, then with the players' names or with a round. */
export const GAME_LOG: TableKind = {
  scoreTopRow(cells, below) {
    const filled = cells.filter(Boolean);
    const couldBeTop = filled.length >= SEATS || filled.filter(isGesture).length > 1 || filled.every(isWord);
    const isCutShort =
      cells.length < SEATS && below.some((row) => row.cells.filter(isGesture).length >= SEATS);
    return Number(couldBeTop && !isCutShort && !startsWithHeader(below));
  },
  findHeader: ({ sample, top }) => (isHeader(sample[top].cells, sample.slice(top + 1)) ? [sample[top]] : []),
};

/** Whether a line above the first round may be a round too, mistyped or with other separators. */
export function mayBeRound({ cells }: Row, usesWords: boolean): boolean {
  const text = cells.join(' ').trim();
  if (!usesWords) return /^\d(?:\W+\d\b){1,3}$|^[124]{3}$/.test(text);
  const words = text.match(/\p{L}+/gu) ?? [];
  if (cells.some(isWholeWord) || /^(?!rps)[rps]{3}$|^(?!кнб)[кнб]{3}$/i.test(text)) return true;
  return words.length <= SEATS && words.filter(resemblesGesture).length >= (words.length === 1 ? 1 : 2);
}

/** Three names and then a round. Whatever stands above those is a title, however many cells it has. */
function startsWithHeader(rows: readonly Row[]): boolean {
  if (rows.length < 2) return false;
  const [{ cells: names }, { cells: round }] = rows;
  const words = new Set(names.filter((cell) => /\p{L}{2}/u.test(cell)));
  return words.size >= SEATS && !holdsRound(names) && round.filter(isGesture).length >= SEATS;
}

/** Three slips make a round too, unless they have capitals: Rick and Piper are names. */
function holdsRound(cells: readonly string[]): boolean {
  return (
    cells.some(isGesture) ||
    cells.filter((cell) => /^\p{Ll}/u.test(cell) && resemblesGesture(cell)).length >= SEATS
  );
}

export function isHeader(cells: readonly string[], below: readonly Row[]): boolean {
  const filled = cells.filter(Boolean);
  // A row of numbers, or of one word thrice, is a round in some other code and not three names.
  if (!filled.some((cell) => /\D/.test(cell)) || new Set(filled).size < 2) return false;
  return !holdsRound(filled) || areInitials(cells, below);
}

/** `A,B,P` over rounds that are written otherwise. Something must show that it is no round, as `R,P,S` or `r,p,x` could be. */
function areInitials(cells: readonly string[], below: readonly Row[]): boolean {
  if (cells.some((cell) => cell.length > 1 && resemblesGesture(cell))) return false;
  const isCapital = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  const played = below.flatMap((row) => row.cells.filter(isGesture));
  const letters = played.filter((cell) => isWord(cell) && !isWholeWord(cell));
  if (letters.length > 0 || !played.some(isWord)) {
    // Over letters or codes, only capitals tell initials from slips; and over capitals, only two that are no gesture.
    const names = cells.filter((cell) => /\p{L}/u.test(cell));
    const most = letters.some(isCapital) ? 1 : 2;
    return (
      played.length > 0 && names.filter(isCapital).length >= SEATS && cells.filter(isGesture).length <= most
    );
  }
  const isOverNumber = (column: number): boolean => /^\d/.test(below[0].cells.at(column) ?? '');
  const names = cells.filter((cell, column) => cell && !isOverNumber(column));
  const gestures = names.filter(isGesture);
  return (
    cells.some((cell, column) => /^\D/.test(cell) && isOverNumber(column)) ||
    (gestures.length < SEATS &&
      names.length >= SEATS &&
      (gestures.length < 2 || gestures.every((cell) => cell === cell.toUpperCase())))
  );
}
