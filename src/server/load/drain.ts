import { setTimeout as sleep } from 'node:timers/promises';
import type { ByteBudget } from './byte-budget';

/** A reply that the system has taken may still be on its way to a client, which a closed connection would upset. */
const LINGER_MS = 1000;
const POLL_MS = 20;

/** The way down: first unready but still serving, then refusing new requests until those in flight are done. */
export class Drain {
  phase: 'ready' | 'unready' | 'refusing' = 'ready';
  inFlight = 0;
  lastLargeReplyAt = -Infinity;

  constructor(private readonly budget: ByteBudget) {}

  /** @param patienceMs How long to wait for the requests in flight. A client that has stalled is not waited for. */
  async run(delayMs: number, patienceMs: number): Promise<void> {
    this.phase = 'unready';
    await sleep(delayMs);
    this.phase = 'refusing';
    const deadline = performance.now() + patienceMs;
    while (this.inFlight > 0 && performance.now() < deadline) {
      this.budget.freeDownTo(0);
      await sleep(POLL_MS);
    }
    await sleep(Math.max(0, this.lastLargeReplyAt + LINGER_MS - performance.now()));
  }
}
