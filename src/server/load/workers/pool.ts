import { once } from 'node:events';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { limitsOf } from '../../../diagnostics/limits';
import { stopInTime } from '../../deadline';
import { describeBug, pastLimit } from '../../errors';
import type { RawRequest, RawResponse } from '../../protocol/messages';
import type { Settings } from '../../settings';
import { answerCall, type Call, type Shared } from './main-thread';
import { transferable } from './transfer';

/** A worker may need this long to start, which must not count against its first request. */
const STARTUP_MS = 3000;

/** Worker threads that each answer whole requests. Give it no more requests at once than it has threads. */
export class Pool {
  private readonly piscina: Piscina<RawRequest | 'start' | 'stop', RawResponse>;
  private hasExtension = false;

  constructor(
    private readonly settings: Settings,
    shared: Shared,
    private readonly onRestart: () => void,
    filename: string = join(__dirname, 'worker.js'),
  ) {
    this.piscina = new Piscina({
      filename,
      workerData: settings,
      minThreads: settings.workerThreads,
      maxThreads: settings.workerThreads,
      idleTimeout: Infinity,
      recordTiming: false,
      // By default an idle worker blocks, so its kept answers would never expire and an extension's timers would stop.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: settings.workerHeapMb },
    });
    this.piscina.on('error', (error) => {
      shared.log('error', { bug: describeBug(error) }, 'worker failed');
    });
    this.piscina.on('message', (call?: Call) => void answerCall(call, shared));
  }

  /**
   * Rejects if the worker dies, or is stopped for having spent a whole deadline on this one request.
   * The request's body is handed over, and cannot be read afterwards.
   */
  async answer(request: RawRequest): Promise<RawResponse> {
    const stuck = new AbortController();
    const timer = setTimeout(() => {
      stuck.abort();
    }, this.settings.requestTimeoutMs + STARTUP_MS);
    try {
      return await this.piscina.run(request, {
        signal: stuck.signal,
        transferList: transferable(request.body),
      });
    } catch (error) {
      this.onRestart();
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw pastLimit(limitsOf(this.settings).workerHeapMb);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Rejects if an extension fails as a worker starts, after which Piscina would keep every request waiting. */
  async start(): Promise<void> {
    if (!this.settings.extensionModule) return;
    const failed = once(this.piscina, 'error').then(([error]) => Promise.reject(error as Error));
    await Promise.race([this.piscina.run('start'), failed]);
    this.hasExtension = true;
  }

  /** Rejects if a plugin fails to stop, but frees the threads all the same. */
  async close(): Promise<void> {
    // The workers are idle, so each takes one of these tasks.
    const stops = (this.hasExtension ? this.piscina.threads : []).map(() =>
      stopInTime(this.piscina.run('stop'), this.settings),
    );
    await Promise.allSettled(stops);
    await this.piscina.destroy();
    await Promise.all(stops);
  }
}
