import { setTimeout as sleep } from 'node:timers/promises';

/** The way down: first unready but still serving, then refusing new requests until those in flight are done. */
export class Drain {
  phase: 'ready' | 'unready' | 'refusing' = 'ready';
  private inFlight = 0;
  private onEmpty?: () => void;

  requestStarted(): void {
    this.inFlight++;
  }

  requestEnded(): void {
    if (--this.inFlight === 0) this.onEmpty?.();
  }

  /** @param patienceMs How long to wait for the requests in flight, since a client may read its reply very slowly. */
  async run(delayMs: number, patienceMs: number): Promise<void> {
    this.phase = 'unready';
    await sleep(delayMs);
    this.phase = 'refusing';
    if (this.inFlight === 0) return;
    const emptied = new Promise<void>((resolve) => (this.onEmpty = resolve));
    await Promise.race([emptied, sleep(patienceMs, undefined, { ref: false })]);
  }
}
