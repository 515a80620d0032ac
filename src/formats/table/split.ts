import type { Position } from '../../input/issues';
import type { Row } from './rows';

/** How exporters keep a spreadsheet from turning text into a date or a number. */
const FORMULA_TEXT = /^="((?:[^"]|"")*)"$/;

/** Finds one character again and again, at positions that never go back, in one pass over the text. */
class Finder {
  private found = -1;

  constructor(
    private readonly text: string,
    private readonly character: string,
  ) {}

  /** The text's length where there is none left. */
  from(position: number): number {
    if (this.found >= position) return this.found;
    const found = this.text.indexOf(this.character, position);
    return (this.found = found < 0 ? this.text.length : found);
  }
}

/**
 * Visits each row that has a filled cell, until `visit` returns false.
 * Returns the position of a badly quoted cell, if one ended the text early.
 * CSV libraries take a space before a quote for the start of a bare cell, and run rows together after a bad quote.
 */
export function forEachRow(
  text: string,
  delimiter: string,
  visit: (row: Row) => boolean,
): Position | undefined {
  const [delimiters, newlines, quotes] = [delimiter, '\n', '"'].map((each) => new Finder(text, each));
  const found: string[] = [];
  let [line, rowLine, width] = [1, 1, 0];
  for (let start = 0; start <= text.length;) {
    let end = Math.min(delimiters.from(start), newlines.from(start));
    let cell = text.slice(start, end).trim();
    if (quotes.from(start) < end && cell.startsWith('"')) {
      const [open, firstLine] = [quotes.from(start), line];
      let close = quotes.from(open + 1);
      while (text[close + 1] === '"') close = quotes.from(close + 2);
      for (let at = newlines.from(open); at < close; at = newlines.from(at + 1)) line++;
      end = Math.min(delimiters.from(close), newlines.from(close));
      if (close === text.length || text.slice(close + 1, end).trim() !== '') {
        const cells = [...found.slice(0, width), ''];
        if (cells.some(Boolean)) visit({ line: rowLine, cells });
        return { line: firstLine, column: width + 1 };
      }
      cell = unescaped(text.slice(open + 1, close));
    }
    const formula = cell.startsWith('="') && FORMULA_TEXT.exec(cell);
    found[width++] = formula ? unescaped(formula[1]) : cell;
    start = end + 1;
    if (text[end] === delimiter) continue;

    const cells = found.slice(0, width);
    if (cells.some(Boolean) && !visit({ line: rowLine, cells })) break;
    rowLine = ++line;
    width = 0;
  }
  return undefined;
}

function unescaped(quoted: string): string {
  return (quoted.includes('"') ? quoted.replaceAll('""', '"') : quoted).trim();
}
