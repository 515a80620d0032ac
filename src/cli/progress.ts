import { writeSync } from 'node:fs';
import { isMainThread, Worker, workerData } from 'node:worker_threads';

const QUIET_SECONDS = 2;
const CLEAR_LINE = '\r\x1b[K';

interface Stage {
  readonly label: string;
  readonly startedAt: number;
}

/** On a terminal, shows what a long run is doing and how long it has taken. */
export class Progress {
  private readonly startedAt = Date.now();

  constructor(private readonly isWanted: boolean) {}

  /** The line is gone again when this settles. A thread of its own draws it, since solving never pauses. */
  async during<Result>(label: string, task: () => Result | Promise<Result>): Promise<Result> {
    if (!this.isWanted || !process.stderr.isTTY || process.env.TERM === 'dumb') return task();
    const stage: Stage = { label, startedAt: this.startedAt };
    const painter = new Worker(__filename, { workerData: stage }).on('error', () => undefined);
    try {
      return await task();
    } finally {
      await painter.terminate();
      if (secondsOf(stage) >= QUIET_SECONDS) process.stderr.write(CLEAR_LINE);
    }
  }
}

function secondsOf({ startedAt }: Stage): number {
  return Math.floor((Date.now() - startedAt) / 1000);
}

if (!isMainThread) {
  const stage = workerData as Stage;
  setInterval(() => {
    if (secondsOf(stage) >= QUIET_SECONDS) writeSync(2, `${CLEAR_LINE}${stage.label}… ${secondsOf(stage)} s`);
  }, 200);
}
