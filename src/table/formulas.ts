// A spreadsheet may split a line on another separator than the file's, and then ignores its quotes. So a formula can
// start at the beginning of a cell, or after any separator inside it.

const HARMLESS = String.raw`\s*[+-](?:\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)?$`;
/** Apostrophes count as part of a formula, so that taking one off always gives the cell back. */
const STARTS = [
  String.raw`(?<=^|[,;|\t\r\n])<>(?=(?:['"]|[^\S\t\r\n])*[=+\-@＝＋－＠])(?!${HARMLESS})`,
  String.raw`(?<= )<>(?=['"]*=\S)`,
  String.raw`^<>(?='*[\t\r])`,
].join('|');
const FORMULA = new RegExp(STARTS.replaceAll('<>', ''), 'gi');
const ESCAPED = new RegExp(STARTS.replaceAll('<>', "'"), 'gi');

/** Puts an apostrophe wherever a formula could start. A number and a lone dash stay as they are. */
export function escapeFormulas(cell: string): string {
  return /[=+\-@＝＋－＠\t\r]/.test(cell) ? cell.replace(FORMULA, "'") : cell;
}

export function unescapeFormulas(cell: string): string {
  return cell.includes("'") ? cell.replace(ESCAPED, '').trim() : cell;
}
