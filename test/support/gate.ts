import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from './files';

export const GATE_EXTENSION = join(ROOT, 'test/support/gate-extension.mjs');

/** The smallest query, in a body of this many bytes. Over 32 KiB it goes to a worker. */
export const padded = (bytes = 40_000) => '{"query":"{__typename}"}'.padEnd(bytes);

/** Holds the requests that carry its `headers` on their worker, in a server with `GATE_EXTENSION`. */
export function newGate() {
  const folder = scratchFolder();
  const starts = join(folder, 'starts');
  return {
    headers: { 'x-gate': folder },
    starts: () => (existsSync(starts) ? readFileSync(starts).length : 0),
    open: () => writeFileSync(join(folder, 'open'), ''),
  };
}
