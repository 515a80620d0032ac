import type { Services } from '../services/services';
import { Engine } from './engine/engine';
import type { RawRequest, RawResponse } from './engine/exchange';
import { MAIN_THREAD } from './limits';
import { nextTurn } from './next-turn';
import { Pool } from './pool/pool';
import { type Settings, variableName } from './settings';

const MAIN_THREAD_LIMITS = ['maxWork', 'maxAnswerBytes'].map(variableName);

/** Answers small requests on the main thread, and sends the rest to the workers. */
export class Dispatcher {
  private readonly engine: Engine;
  private readonly usesWorkers: boolean;
  #pool?: Pool;

  /** @param services Objects cannot cross threads, so with any of these every request stays on this one. */
  constructor(
    private readonly settings: Settings,
    services: Partial<Services> | undefined,
  ) {
    this.usesWorkers = settings.workerThreads > 0 && services === undefined;
    const maxWork = Math.min(settings.maxWork, MAIN_THREAD.maxWork);
    const maxAnswerBytes = Math.min(settings.maxAnswerBytes, MAIN_THREAD.maxAnswerBytes);
    this.engine = new Engine(
      this.usesWorkers ? { ...settings, maxWork, maxAnswerBytes } : settings,
      services,
    );
  }

  get pool(): Pool | undefined {
    return this.#pool;
  }

  async start(onIdleError: (error: unknown) => void): Promise<void> {
    await this.engine.start();
    if (this.usesWorkers) this.#pool = new Pool(this.settings, onIdleError);
  }

  async stop(): Promise<void> {
    await Promise.all([this.engine.stop(), this.#pool?.close()]);
  }

  /** @param handOver Called when the request goes to the workers. Its signal says that the client has left. */
  async answer(request: RawRequest, handOver: () => AbortSignal): Promise<RawResponse> {
    await nextTurn();
    const pool = this.#pool;
    if (!pool) return this.engine.answer(request);

    if ((request.body?.length ?? 0) <= MAIN_THREAD.maxBodyBytes) {
      // A small body can hide much work. Queries are pure, so one that overdraws the small budget starts again.
      const response = await this.engine.answer(request);
      if (response.exceeded === undefined || !MAIN_THREAD_LIMITS.includes(response.exceeded)) return response;
    }
    return pool.answer(request, handOver());
  }
}
