import type { Table } from './store';

const LEAST_SHARED = 0.75;

/**
 * The first of these tables that a new one is a copy of. Under the same file name that takes most of its cells, since a site may give
 * all its files one name. Otherwise it takes most lines of both.
 */
export function olderCopyOf(
  { text, file }: Pick<Table, 'text' | 'file'>,
  tables: readonly Table[],
): Table | undefined {
  const lines = linesOf(text);
  const known = new Set(lines);
  return tables.find((older) => {
    const hasSameName = file && nameOf(file.name) === nameOf(older.file?.name);
    if (hasSameName && file.sheet !== older.file?.sheet) return false;
    const own = linesOf(older.text);
    // All game logs have much the same cells and lines, so only their order tells them apart.
    if (older.source === 'tournament')
      return (
        own[0] === lines[0] &&
        own.filter((line, at) => line === lines[at]).length >= LEAST_SHARED * own.length
      );
    if (!hasSameName) return countIn(known, own) >= LEAST_SHARED * Math.max(own.length, lines.length);
    const cells = cellsOf(older.text);
    return countIn(cellsOf(text), cells) >= LEAST_SHARED * cells.size;
  });
}

/** A browser calls a second download "results (1).xlsx". */
function nameOf(name = ''): string {
  return name.replace(/ ?\(\d+\)(?=\.\w+$)/, '');
}

function linesOf(text: string): string[] {
  return text.split('\n').filter(Boolean);
}

function cellsOf(text: string): Set<string> {
  return new Set(text.split(/[\n\t,;|]/));
}

function countIn(known: ReadonlySet<string>, pieces: Iterable<string>): number {
  return new Set([...pieces].filter((piece) => known.has(piece))).size;
}
