import { RpsGesture } from '../../core/rps/round';
import type { Requirement } from '../../diagnostics/requirements';

const { ROCK, SCISSORS, PAPER } = RpsGesture;

const BY_CODE = new Map([
  [1, ROCK],
  [2, SCISSORS],
  [4, PAPER],
]);

const NAMES = {
  rock: ROCK,
  scissors: SCISSORS,
  paper: PAPER,
  камень: ROCK,
  ножницы: SCISSORS,
  бумага: PAPER,
};
const BY_WORD = new Map(
  Object.entries(NAMES).flatMap(([name, gesture]) => [[name, gesture] as const, [name[0], gesture] as const]),
);

const CODES = '1 (rock), 2 (scissors) or 4 (paper)';
export const UNKNOWN_CODE: Requirement = { code: 'UNKNOWN_GESTURE', required: CODES };
export const UNKNOWN_GESTURE: Requirement = {
  code: 'UNKNOWN_GESTURE',
  required: `rock, paper, scissors, камень, бумага, ножницы, the first letter of one, or the code ${CODES}`,
};

export function gestureOfCode(code: number): RpsGesture | undefined {
  return BY_CODE.get(code);
}

export function isWord(cell: string): boolean {
  return BY_WORD.has(cell.toLowerCase());
}

/** A cell's gesture, whether a word, a letter or a code. Spreadsheets may write the code as `4.0`. */
export function gestureOfCell(cell: string): RpsGesture | undefined {
  return /^\d(?:[.,]0+)?$/.test(cell) ? BY_CODE.get(Number(cell[0])) : BY_WORD.get(cell.toLowerCase());
}

export function isGesture(cell: string): boolean {
  return gestureOfCell(cell) !== undefined;
}

export function isWholeWord(cell: string): boolean {
  return cell.length > 1 && isWord(cell);
}

/** Whether a word is a gesture, or is one slip from one: a letter dropped, added, changed or swapped. */
export function resemblesGesture(word: string): boolean {
  return isWord(word) || Object.keys(NAMES).some((name) => isOneSlipApart(word.toLowerCase(), name));
}

function isOneSlipApart(typed: string, meant: string): boolean {
  let at = 0;
  while (at < meant.length && typed[at] === meant[at]) at++;
  const [rest, wanted] = [typed.slice(at), meant.slice(at)];
  return (
    rest === wanted.slice(1) ||
    rest.slice(1) === wanted ||
    rest.slice(1) === wanted.slice(1) ||
    rest.charAt(1) + rest.charAt(0) + rest.slice(2) === wanted
  );
}
