import { MessageChannel } from 'node:worker_threads';

/** The memory to hand to another thread in place of a copy: none for a small buffer, which shares its own. */
export function transferable(bytes: Uint8Array | undefined): ArrayBuffer[] {
  return bytes && bytes.byteLength === bytes.buffer.byteLength ? [bytes.buffer as ArrayBuffer] : [];
}

const nowhere = new MessageChannel().port1;
nowhere.close();

/**
 * Frees bytes that came from a worker, by handing them to a closed port. Left to the garbage collector, every few large
 * replies cost the main thread a full collection, since it makes too little other garbage for a quick one.
 */
export function discard(bytes: Uint8Array): void {
  nowhere.postMessage(null, transferable(bytes));
}
