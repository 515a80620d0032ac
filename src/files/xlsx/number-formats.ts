import { format, getFormatDateInfo, getFormatFromId, getFormatInfo } from 'numfmt';
import type { Part } from './archive';

/** Spreadsheets compare and show this many digits, so sums that tie there must tie here. */
export const DIGITS = 15;
const DAYS_FROM_1900_TO_1904 = 1462;
const ISO_DATE = 'yyyy-mm-dd';
/** Patterns that can only round a number. */
const ONLY_ROUNDS = /^(?:General|@|[#,]*0(?:\.[0#]+)?%?)$/i;
/** One number, perhaps in groups of thousands, with any sign, currency or unit around it. */
const ONE_NUMBER = /^\D*(?:\d+(?:[\s,.'’]+\d{3})*(?:[.,]\d*)?)?\D*$/;
const WORDS = /^\p{L}[\p{L} ]*$/u;
const LITERAL = /"[^"]*"|\\./g;
const LAST_DIGIT = /[0#?](?=[^0#?]*$)/;

/** Gives the text of a cell that holds this number. */
export type NumberFormat = (value: number) => string;

export function stored(value: number): string {
  const text = String(value);
  return text.length <= DIGITS ? text : String(Number(value.toPrecision(DIGITS)));
}

/** The format of each cell style, by its number. */
export async function readNumberFormats(
  part: Part | undefined,
  startsIn1904: boolean,
): Promise<NumberFormat[]> {
  const patterns = new Map<number, string>();
  const ids: number[] = [];
  // Conditional formats and named styles have the same elements.
  let list = '';
  await part?.visit({
    open(element, { numFmtId = '0', formatCode = '' }) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(element)) list = element;
      if (element === 'numFmt' && list === 'numFmts') patterns.set(Number(numFmtId), formatCode);
      if (element === 'xf' && list === 'cellXfs') ids.push(Number(numFmtId));
    },
  });
  const epoch = startsIn1904 ? DAYS_FROM_1900_TO_1904 : 0;
  const formats = new Map(
    [...new Set(ids)].map((id) => [id, formatOf(patterns.get(id) ?? getFormatFromId(id), epoch)]),
  );
  return ids.map((id) => formats.get(id) ?? stored);
}

/** A number is its stored value, unless the pattern makes the cell say something else. */
function formatOf(pattern: string, epoch: number): NumberFormat {
  const { type, isDate } = getFormatInfo(pattern);
  if (isDate) return dateFormat(pattern, epoch);
  if (ONLY_ROUNDS.test(pattern) || ['fraction', 'scientific', 'error'].includes(type)) return stored;
  const unrounded = pattern.includes('.') ? pattern : pattern.replace(LAST_DIGIT, '$&.#########');
  // Digits that are only text, as in `0"/42"`, do not divide the number.
  const bare = pattern.replace(LITERAL, (literal) => literal.replace(/\d/g, 'x'));
  return (value) => {
    const shown = format(pattern, value, { throws: false }).trim();
    // Such as 68 shown as 6'8".
    if (!ONE_NUMBER.test(bare === pattern ? shown : format(bare, value, { throws: false })))
      return Number.isInteger(value) ? shown : format(unrounded, value, { throws: false });
    const hasLeadingZeros = /^0\d/.test(shown) && Number(shown) === value;
    return hasLeadingZeros || WORDS.test(shown) ? shown : stored(value);
  };
}

/** A whole date is written one way, since the order of its parts depends on who opens the workbook. */
function dateFormat(pattern: string, epoch: number): NumberFormat {
  const { year, month, day, hours } = getFormatDateInfo(pattern);
  // `12.05` would pass for a number.
  const isWhole =
    (year && month && day) || /^\d+[.,]\d+\.?$/.test(month ? format(pattern, 1, { throws: false }) : '');
  const shown = isWhole ? ISO_DATE + (hours ? '"T"hh:mm:ss' : '') : pattern;
  const offset = year || month || day ? epoch : 0;
  return (value) => format(shown, value + offset, { throws: false }).replace(/T00:00:00$/, '');
}
