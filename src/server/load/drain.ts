import { setTimeout as sleep } from 'node:timers/promises';

/** A reply that the system has taken may still be on its way to a client, which a closed connection would upset. */
const LINGER_MS = 1000;

/** The way down: first unready but still serving, then refusing new requests until those in flight are done. */
export class Drain {
  phase: 'ready' | 'unready' | 'refusing' = 'ready';
  private inFlight = 0;
  private lastLargeReplyAt = -Infinity;
  private onEmpty?: () => void;

  requestStarted(): void {
    this.inFlight++;
  }

  requestEnded(hadLargeReply: boolean): void {
    if (hadLargeReply) this.lastLargeReplyAt = performance.now();
    if (--this.inFlight === 0) this.onEmpty?.();
  }

  /** @param patienceMs How long to wait for the requests in flight, since a client may read its reply very slowly. */
  async run(delayMs: number, patienceMs: number): Promise<void> {
    this.phase = 'unready';
    await sleep(delayMs);
    this.phase = 'refusing';
    const emptied = new Promise<void>((resolve) => (this.onEmpty = resolve));
    if (this.inFlight > 0) await Promise.race([emptied, sleep(patienceMs, undefined, { ref: false })]);
    await sleep(Math.max(0, this.lastLargeReplyAt + LINGER_MS - performance.now()));
  }
}
