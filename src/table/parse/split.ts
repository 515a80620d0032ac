import type { Position } from '../../diagnostics/issues';
import { isSpace } from '../../diagnostics/spaces';
import { CellStore } from '../cell-store';
import { Row } from '../rows';

/** How exporters keep a spreadsheet from turning text into a date or a number. */
const TEXT_GUARD = /^="((?:[^"]|"")*)"$/;

const NEWLINE = '\n'.charCodeAt(0);
const QUOTE = '"'.charCodeAt(0);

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
  const separator = delimiter.charCodeAt(0);
  const store = new CellStore(text);
  const { units } = store;
  let [line, rowLine, first] = [1, 1, 0];
  for (let start = 0; start <= text.length;) {
    let end = findEnd(units, start, separator, QUOTE);
    if (end === text.length || units[end] !== QUOTE) {
      store.addSlice(start, end);
    } else if (!isBlank(units, start, end)) {
      end = findEnd(units, end, separator);
      addCell(store, text.slice(start, end).trim());
    } else {
      const [open, firstLine] = [end, line];
      const next = findEnd(units, open + 1, QUOTE);
      let close = next;
      while (units[close] === NEWLINE || units[close + 1] === QUOTE) {
        const isBreak = units[close] === NEWLINE;
        if (isBreak) line++;
        close = findEnd(units, close + (isBreak ? 1 : 2), QUOTE);
      }
      end = findEnd(units, close, separator);
      if (close === text.length || !isBlank(units, close + 1, end)) {
        store.add('');
        if (store.isFilledFrom(first)) visit(new Row(rowLine, store.length - first, store, first));
        return { line: firstLine, column: store.length - first };
      }
      if (close === next) store.addSlice(open + 1, close);
      else addCell(store, unescaped(text.slice(open + 1, close)), text.slice(open, close + 1));
    }
    start = end + 1;
    if (end < text.length && units[end] === separator) continue;

    if (!store.isFilledFrom(first)) store.length = first;
    else if (!visit(new Row(rowLine, store.length - first, store, first))) break;
    rowLine = ++line;
    first = store.length;
  }
  return undefined;
}

/** Where one of these characters comes next, or else where the line ends. */
function findEnd(units: Uint16Array, from: number, mark: number, other = mark): number {
  for (let at = from; at < units.length; at++)
    if (units[at] === mark || units[at] === NEWLINE || units[at] === other) return at;
  return units.length;
}

function isBlank(units: Uint16Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (!isSpace(units[at])) return false;
  return true;
}

function addCell(store: CellStore, cell: string, written = cell): void {
  const guarded = TEXT_GUARD.exec(cell);
  if (guarded) store.add(unescaped(guarded[1]), written);
  else store.add(cell);
}

function unescaped(quoted: string): string {
  return quoted.replaceAll('""', '"').replaceAll('\r\n', '\n').trim();
}
