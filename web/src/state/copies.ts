import type { Table } from './store';

/** Of the longer table's lines. Two game logs share fewer by chance, since a line that repeats counts once. */
const LEAST_SHARED = 0.75;

type Copy = Pick<Table, 'text' | 'file'>;

/** The first of these tables that a new one is a copy of: by its file's name and its sheet, or else by most of its lines. */
export function olderCopyOf({ text, file }: Copy, tables: readonly Table[]): Table | undefined {
  const lines = linesOf(text);
  const known = new Set(lines);
  return tables.find((older) => {
    if (file && older.file && nameOf(file.name) === nameOf(older.file.name))
      return file.sheet === older.file.sheet;
    const own = linesOf(older.text);
    const shared = new Set(own.filter((line) => known.has(line)));
    return shared.size >= LEAST_SHARED * Math.max(own.length, lines.length);
  });
}

/** A browser calls a second download "results (1).xlsx". */
function nameOf(name: string): string {
  return name.replace(/ ?\(\d+\)(?=\.\w+$)/, '');
}

function linesOf(text: string): string[] {
  return text.split('\n').filter(Boolean);
}
