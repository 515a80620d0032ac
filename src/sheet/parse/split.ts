import type { Position } from '../../input/issues';
import { CellStore } from '../cell-store';
import { Row } from '../rows';

/** How exporters keep a spreadsheet from turning text into a date or a number. */
const TEXT_GUARD = /^="((?:[^"]|"")*)"$/;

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
  const store = new CellStore(text);
  let [line, rowLine, first] = [1, 1, 0];
  for (let start = 0; start <= text.length;) {
    let end = Math.min(delimiters.from(start), newlines.from(start));
    const open = quotes.from(start);
    if (open >= end) {
      store.addSlice(start, end);
    } else if (text.slice(start, open).trim() !== '') {
      addCell(store, text.slice(start, end).trim());
    } else {
      const [firstLine, next] = [line, quotes.from(open + 1)];
      let close = next;
      while (text[close + 1] === '"') close = quotes.from(close + 2);
      for (let at = newlines.from(open); at < close; at = newlines.from(at + 1)) line++;
      end = Math.min(delimiters.from(close), newlines.from(close));
      if (close === text.length || text.slice(close + 1, end).trim() !== '') {
        store.add('');
        if (store.isFilledFrom(first)) visit(new Row(rowLine, store.length - first, store, first));
        return { line: firstLine, column: store.length - first };
      }
      if (close === next && line === firstLine) store.addSlice(open + 1, close);
      else addCell(store, unescaped(text.slice(open + 1, close)), text.slice(open, close + 1));
    }
    start = end + 1;
    if (end < newlines.from(end)) continue;

    if (!store.isFilledFrom(first)) store.length = first;
    else if (!visit(new Row(rowLine, store.length - first, store, first))) break;
    rowLine = ++line;
    first = store.length;
  }
  return undefined;
}

function addCell(store: CellStore, cell: string, written = cell): void {
  const guarded = TEXT_GUARD.exec(cell);
  if (guarded) store.add(unescaped(guarded[1]), written);
  else store.add(cell);
}

function unescaped(quoted: string): string {
  return quoted.replaceAll('""', '"').replaceAll('\r\n', '\n').trim();
}
