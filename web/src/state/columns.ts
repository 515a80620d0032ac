import { foldName } from '../../../src/diagnostics/folding';
import type { ColumnId } from './store';

export interface Headed {
  readonly position: number;
  readonly header: string;
}

/** A refusal cuts long headers short, where an answer gives them whole. */
function isSameHeader(one: string, other: string): boolean {
  const shortens = (short: string, long: string): boolean =>
    short.endsWith('…') && long.startsWith(short.slice(0, -1));
  return one === other || shortens(one, other) || shortens(other, one);
}

export function idOf({ header, position }: Headed, columns: readonly Headed[]): ColumnId {
  const alike = columns.filter((other) => isSameHeader(header, other.header));
  return { header, index: alike.findIndex((other) => other.position === position), count: alike.length };
}

/** The column that an argument names, by its header or as "#7". */
export function idNamed(reference: string, columns: readonly Headed[]): ColumnId {
  const position = /^#\d+$/.test(reference) ? Number(reference.slice(1)) : undefined;
  const column = columns.find((each) =>
    position ? each.position === position : foldName(each.header) === foldName(reference),
  );
  return column ? idOf(column, columns) : { header: reference, index: 0, count: 1, position };
}

/** The column wherever it now stands. Undefined if its header is gone, or can no longer be told from a like one. */
export function findColumn<Column extends Headed>(
  id: ColumnId | undefined,
  columns: readonly Column[],
): Column | undefined {
  if (!id) return undefined;
  if (id.position) return columns.find(({ position }) => position === id.position);
  const alike = columns.filter(({ header }) => isSameHeader(id.header, header));
  return alike.length === id.count ? alike[id.index] : undefined;
}
