import { UNCALCULATED } from '../files/marks';
import type { Requirement } from '../diagnostics/requirements';

// What spreadsheets and wrong encodings leave in place of a cell's value.

/** The replacement character, or question marks. */
const LOST_LETTERS = /\ufffd|\?{3}|(?:^|\s)\?\?(?:$|\s\?)/;
/** `#DIV/0!`, `#NAME?` and `#N/A` in any language, and LibreOffice's `Err:502`. */
const ERROR = /^(?:#[\p{Lu}¡¿][\p{Lu}\d/_]*[!?]|#\p{Lu}\/\p{Lu}|Err:\d{3})$/u;
const MONTH =
  '(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|янв|фев|ма[рйя]|апр|ию[нл]|авг|сен|окт|ноя|дек)';
const DATE = new RegExp(
  `^\\d+[ ./-]{1,2}${MONTH}|^${MONTH}\\p{L}*\\.?[ ./-]\\d|^\\d+([./-])\\d+\\1\\d+`,
  'iu',
);

export const NOT_CALCULATED: Requirement = {
  code: 'UNREADABLE_VALUE',
  required: 'a calculated value',
  advice:
    "The workbook's formulas were never calculated: open it in a spreadsheet, recalculate it (Ctrl+Shift+F9 in " +
    'LibreOffice, Ctrl+Alt+F9 in Excel) and save it.',
};
const NOT_READABLE: Requirement = {
  code: 'UNREADABLE_TEXT',
  required: 'readable',
  advice: 'Letters were lost to a wrong encoding: save the file as CSV UTF-8.',
};

/** Why a name must not be compared: different ones become equal once they are spoilt. */
export function spoiltName(name: string): Requirement | undefined {
  if (name.includes(UNCALCULATED)) return NOT_CALCULATED;
  return LOST_LETTERS.test(name) ? NOT_READABLE : undefined;
}

export function isSpreadsheetError(cell: string): boolean {
  return ERROR.test(cell);
}

export function isDate(cell: string): boolean {
  return DATE.test(cell);
}

/** A date of about our time, as a spreadsheet stores it: the days since 1900. */
export function isDayNumber(value: number): boolean {
  return Number.isInteger(value) && value >= 30_000 && value < 50_000;
}

/** @param example What a spreadsheet takes for a date, such as "a place such as 2-3". */
export function turnedIntoDate(requirement: Requirement, example: string): Requirement {
  const advice = `A spreadsheet seems to have turned ${example} into a date: format the column as text and type it again.`;
  return { ...requirement, advice };
}
