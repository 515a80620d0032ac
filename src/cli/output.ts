import { printable } from './terminal';

const CHUNK_LENGTH = 64 * 1024;

/**
 * An object as JSON that is safe to show: `JSON.stringify` alone leaves the C1 controls and the reordering marks as they
 * are. Its lists come an item at a time, since the whole may be longer than a string can be.
 */
export function* printableJson(object: object): Generator<string> {
  const json = (value: unknown): string => printable(JSON.stringify(value));
  for (const [index, [key, value]] of Object.entries<unknown>({ ...object }).entries()) {
    yield `${index === 0 ? '{' : ','}${json(key)}:`;
    if (!Array.isArray(value) || value.length === 0) {
      yield json(value);
      continue;
    }
    for (const [at, item] of value.entries()) yield `${at === 0 ? '[' : ','}${json(item)}`;
    yield ']';
  }
  yield '}\n';
}

/** Writes to standard output no faster than it is read, and stops at the first failure. */
export async function writeOutput(pieces: Iterable<string>): Promise<void> {
  const write = (text: string): Promise<unknown> =>
    new Promise((resolve) => process.stdout.write(text, resolve));
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (await write(chunk)) return;
    chunk = '';
  }
  await write(chunk);
}
