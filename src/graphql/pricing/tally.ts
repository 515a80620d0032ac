import { InputError } from '../../input/issues';
import { WORK } from './work';

/**
 * How much an answer will hold at one position of a selection, counted without building it.
 * `provinces { places }` has one tally for all the provinces on the page, and one for all their places.
 */
export interface Tally {
  /** The objects or values here. The items of a list count one by one. */
  readonly count: number;
  /** For strings: their size in JSON, all together. */
  readonly textBytes?: number;
  /** Work that the size does not show. */
  readonly work?: number;
  /** Needed for lists, strings and nullable objects. Any other field has one value for each object. */
  readonly fields?: FieldTallies;
}

export type FieldTallies = Readonly<Partial<Record<string, (args: never) => Tally>>>;

export const NOTHING: Tally = { count: 0 };

export function jsonBytes(text: string | null): number {
  return Buffer.byteLength(JSON.stringify(text));
}

export function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** The tally of a string field. */
export function texts<Item>(items: readonly Item[], textOf: (item: Item) => string | null): Tally {
  return { count: items.length, textBytes: sum(items, (item) => jsonBytes(textOf(item))) };
}

/** A field with a bad argument holds nothing. Its resolver reports the error. */
export function unlessRefused(tally: () => Tally): Tally {
  try {
    return tally();
  } catch (error) {
    if (error instanceof InputError) return { count: 0, work: WORK.error };
    throw error;
  }
}

/** Runs `compute` at most once, and only if needed. */
export function once<Value>(compute: () => Value): () => Value {
  let result: { value: Value } | undefined;
  return () => (result ??= { value: compute() }).value;
}
