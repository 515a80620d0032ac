import { once } from 'node:events';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { grouped } from '../../input/phrases';
import { describeBug, type Log, overloaded } from '../errors';
import type { RawRequest, RawResponse } from '../http/messages';
import type { Settings } from '../settings';
import { Semaphore } from './semaphore';
import { transferable } from './transfer';

/** Building a large answer makes much short-lived garbage, which V8's default nursery collects far too often. */
const NURSERY_MB = 96;

/**
 * Worker threads that each answer whole requests.
 * Requests wait here and not in Piscina, whose only way to drop one kills its worker if it has just started.
 */
export class Pool {
  readonly semaphore: Semaphore;
  private readonly piscina: Piscina<RawRequest | 'start' | 'stop', RawResponse>;
  private hasExtension = false;

  constructor(
    private readonly settings: Settings,
    log: Log,
    filename: string = join(__dirname, 'worker.js'),
  ) {
    this.semaphore = new Semaphore(settings.workerThreads, settings.maxQueuedRequests);
    this.piscina = new Piscina({
      filename,
      workerData: settings,
      minThreads: settings.workerThreads,
      maxThreads: settings.workerThreads,
      idleTimeout: Infinity,
      recordTiming: false,
      // By default an idle worker blocks, which would stop an extension's timers and connections.
      atomics: settings.extensionModule ? 'disabled' : 'sync',
      resourceLimits: { maxOldGenerationSizeMb: settings.workerHeapMb, maxYoungGenerationSizeMb: NURSERY_MB },
    });
    this.piscina.on('error', (error) => {
      log('error', { bug: describeBug(error) }, 'worker failed');
    });
    this.piscina.on('message', (line: Parameters<Log>) => {
      log(...line);
    });
  }

  /**
   * Rejects with OVERLOADED when the queue is full, the deadline passes or the client leaves before its turn,
   * and with the cause when the worker dies. The request's body is handed over, and cannot be read afterwards.
   */
  async answer(request: RawRequest, clientGone: AbortSignal): Promise<RawResponse> {
    const { maxQueuedRequests, requestTimeoutMs } = this.settings;
    if (this.semaphore.isFull) {
      throw overloaded(
        `Every worker is busy, and MAX_QUEUED_REQUESTS allows ${grouped(maxQueuedRequests)} to wait.`,
      );
    }

    const deadline = new AbortController();
    const timer = setTimeout(() => {
      deadline.abort();
    }, requestTimeoutMs);
    const hasWorker = await this.semaphore.acquire([deadline.signal, clientGone]);
    try {
      const transferList = transferable(request.body);
      if (hasWorker) return await this.piscina.run(request, { signal: deadline.signal, transferList });
    } catch (error) {
      if (!deadline.signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
      if (hasWorker) this.semaphore.release();
    }
    throw overloaded(
      `The request was not answered in the ${grouped(requestTimeoutMs)} ms that REQUEST_TIMEOUT_MS allows.`,
    );
  }

  /** Rejects if an extension fails as a worker starts, after which Piscina would keep every request waiting. */
  async start(): Promise<void> {
    if (!this.settings.extensionModule) return;
    const failed = once(this.piscina, 'error').then(([error]) => Promise.reject(error as Error));
    await Promise.race([this.piscina.run('start'), failed]);
    this.hasExtension = true;
  }

  async close(): Promise<void> {
    if (this.hasExtension) {
      // Lets its plugins finish. The workers are idle, so each takes one of these tasks.
      const signal = AbortSignal.timeout(this.settings.requestTimeoutMs);
      await Promise.allSettled(this.piscina.threads.map(() => this.piscina.run('stop', { signal })));
    }
    await this.piscina.destroy();
  }
}
