import { MOST_COLUMNS, mostColumns } from '../../../table/parse/layout';

/** A shorter text has too few columns to matter. */
const LEAST_WIDE = 1000;

/**
 * The price list for MAX_WORK. A unit is one value read or written: about a microsecond of graphql-js.
 * A field that costs more than its size says so itself, with `@Cost`.
 */
export const WORK = {
  // Input
  character: 0.25,
  line: 3,
  /** Each role and each warning looks at every column of a table, even one that is a bare separator. */
  column: 32,
  /** Starting on a root field, however little input it has. It covers that field's error too. */
  root: 195,
  /** Of each field's arguments, so that a page or a header costs nothing. */
  freeArguments: 20,

  // Query text
  token: 3,
  /** Each field, once for every time that fragments repeat it. */
  field: 10,

  // Answer
  value: 1,
  /** Of a text, rounded down, so that only a long one costs more than a value. */
  byte: 1 / 64,
  list: 3,
  /** Dearest in memory: graphql-js spends about 200 bytes on each. */
  object: 4,
  /** A field that is asynchronous, as every field with a middleware is. */
  promise: 10,
  error: 500,
};

/** The work of reading an input value: its items, its fields and its text. One variable can be in it many times, so counting ends past `most`. */
export function workOfValue(value: unknown, most: number): number {
  if (typeof value === 'string') return workOfText(value);
  if (typeof value !== 'object' || value === null) return 0;
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let work = parts.length * WORK.value;
  for (let at = 0; at < parts.length && work <= most; at++)
    if (typeof parts[at] !== 'number') work += workOfValue(parts[at], most - work);
  return work;
}

/** The work of reading a string as contest text or a table. */
function workOfText(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  for (let at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1))
    if (text[at + 1] !== '\n') lines++;
  const columns = text.length < LEAST_WIDE ? 0 : Math.min(mostColumns(text), MOST_COLUMNS);
  return Math.floor(text.length * WORK.character) + lines * WORK.line + columns * WORK.column;
}
