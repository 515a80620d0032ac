import { constants } from 'node:os';
import type { Server } from '../server/server';
import { reportError, UsageError } from './errors';

/** Launchers pass on a signal that the whole process group got too, so one that follows this closely is no second one. */
const ECHO_MS = 250;
/** How long the last log lines, or an extension's timers and connections, may keep the process once the server has stopped. */
const PATIENCE_MS = 1000;

/** The first SIGTERM or SIGINT stops the server in good order. A second ends the process at once. */
export function stopOnSignals(server: Server): void {
  let firstAt: number | undefined;
  for (const signal of ['SIGTERM', 'SIGINT'] as const) {
    process.on(signal, () => {
      if (firstAt === undefined) void stop(server);
      firstAt ??= performance.now();
      if (performance.now() - firstAt > ECHO_MS) process.exit(128 + constants.signals[signal]);
    });
  }
}

/** Stops the server, and then the process. */
export async function stop(server: Server): Promise<void> {
  try {
    await server.close();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    reportError(new UsageError(`A plugin failed to stop. ${reason}`));
  }
  exitSoon();
}

export function exitSoon(): void {
  setTimeout(() => process.exit(), PATIENCE_MS).unref();
}
