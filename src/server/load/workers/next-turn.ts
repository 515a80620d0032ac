import { setImmediate } from 'node:timers/promises';

let pending: Promise<void> | undefined;

/**
 * Resolves once the event loop has read every request that is ready, for all of them together.
 * They then pass through each stage side by side, with no system call between them to empty the CPU's caches.
 */
export function nextTurn(): Promise<void> {
  return (pending ??= setImmediate().then(() => {
    pending = undefined;
  }));
}
