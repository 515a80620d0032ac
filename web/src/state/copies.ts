import type { Table } from './store';

const LEAST_SHARED = 0.75;

/**
 * The first of these tables that a new one is a copy of. That takes most lines of both. Under the same file name it is enough to
 * have most of its people, or most of its lines in their places. The name alone is not, since a site may give all its files one.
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
    const isInOrder =
      own[0] === lines[0] && own.filter((line, at) => line === lines[at]).length >= LEAST_SHARED * own.length;
    // All game logs have much the same lines, so only their order tells them apart.
    if (older.source === 'tournament') return isInOrder;
    if (countIn(known, own) >= LEAST_SHARED * Math.max(own.length, lines.length)) return true;
    return hasSameName && (isInOrder || hasPeopleOf(text, older.text, own.length));
  });
}

export function hasMostCellsOf({ text }: Table, older: Table): boolean {
  return hasMost(text, [...cellsOf(older.text)]);
}

/** A table with few different words for its rows names nobody. */
function hasPeopleOf(text: string, older: string, rowCount: number): boolean {
  const words = [...cellsOf(older)].filter((cell) => /\p{L}/u.test(cell));
  return words.length >= rowCount / 2 && hasMost(text, words);
}

function hasMost(text: string, cells: readonly string[]): boolean {
  return countIn(cellsOf(text), cells) >= LEAST_SHARED * cells.length;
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
