import { join } from 'node:path';
import { Piscina } from 'piscina';
import { grouped } from '../../input/phrases';
import type { RawRequest, RawResponse } from '../engine/exchange';
import { overloaded } from '../errors';
import type { Settings } from '../settings';
import { transferable } from './transfer';
import { Turnstile } from './turnstile';

/** Building a large answer makes much short-lived garbage, which V8's default nursery collects far too often. */
const NURSERY_MB = 96;

/**
 * Worker threads that each answer whole requests.
 * Requests wait here and not in Piscina, whose only way to drop one kills its worker if it has just started.
 */
export class Pool {
  readonly turnstile: Turnstile;
  private readonly piscina: Piscina<RawRequest, RawResponse>;

  constructor(
    private readonly settings: Settings,
    onIdleError: (error: unknown) => void,
    filename: string = join(__dirname, 'worker.js'),
  ) {
    this.turnstile = new Turnstile(settings.workerThreads, settings.maxQueuedRequests);
    this.piscina = new Piscina({
      filename,
      workerData: settings,
      minThreads: settings.workerThreads,
      maxThreads: settings.workerThreads,
      idleTimeout: Infinity,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: settings.workerHeapMb, maxYoungGenerationSizeMb: NURSERY_MB },
    });
    this.piscina.on('error', onIdleError);
  }

  /**
   * Rejects with a `Refusal` when the queue is full, the deadline passes or the client leaves before its turn,
   * and with the cause when the worker dies. The request's body is handed over, and cannot be read afterwards.
   */
  async answer(request: RawRequest, clientGone: AbortSignal): Promise<RawResponse> {
    const { maxQueuedRequests, requestTimeoutMs } = this.settings;
    if (this.turnstile.isFull) {
      throw overloaded(
        `Every worker is busy, and MAX_QUEUED_REQUESTS allows ${grouped(maxQueuedRequests)} to wait.`,
      );
    }

    const deadline = new AbortController();
    const timer = setTimeout(() => {
      deadline.abort();
    }, requestTimeoutMs);
    const isInside = await this.turnstile.enter([deadline.signal, clientGone]);
    try {
      if (isInside)
        return await this.piscina.run(request, {
          signal: deadline.signal,
          transferList: transferable(request.body),
        });
    } catch (error) {
      if (!deadline.signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
      if (isInside) this.turnstile.leave();
    }
    throw overloaded(
      `The request was not answered in the ${grouped(requestTimeoutMs)} ms that REQUEST_TIMEOUT_MS allows.`,
    );
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
