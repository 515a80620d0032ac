import { isDeepStrictEqual } from 'node:util';
import type { Log } from '../errors';
import type { Extension } from '../extension';
import type { RawRequest, RawResponse } from '../http/messages';
import { Pipeline } from '../pipeline';
import { type Settings, SettingsError } from '../settings';
import { nextTurn } from './next-turn';
import { Pool } from './pool';

/** What the main thread takes on while there are workers: about ten milliseconds' worth. */
const MAIN_THREAD = { maxBodyBytes: 32 * 1024, maxWork: 15_000, maxAnswerBytes: 256 * 1024 };

/** Answers small requests on the main thread, and sends the rest to the workers, if there are any. */
export class ThreadRouter {
  private constructor(
    private readonly main: Pipeline,
    readonly pool?: Pool,
  ) {}

  static async start(settings: Settings, extension: Extension, log: Log): Promise<ThreadRouter> {
    const hasWorkers = settings.workerThreads > 0;
    const maxWork = Math.min(settings.maxWork, MAIN_THREAD.maxWork);
    const maxAnswerBytes = Math.min(settings.maxAnswerBytes, MAIN_THREAD.maxAnswerBytes);
    const own = hasWorkers ? { ...settings, maxWork, maxAnswerBytes } : settings;
    const main = new Pipeline(own, extension, log);
    await main.apollo.start();
    const router = new ThreadRouter(main, hasWorkers ? new Pool(settings, log) : undefined);
    await router.pool?.start().catch(async (cause: unknown) => {
      await router.stop();
      throw new SettingsError(`The extension module failed on a worker thread. ${String(cause)}`, { cause });
    });
    return router;
  }

  async stop(): Promise<void> {
    await Promise.all([this.main.apollo.stop(), this.pool?.close()]);
  }

  /** @param handOver Called when the request goes to the workers. Its signal says that the client has left. */
  async answer(request: RawRequest, handOver: () => AbortSignal): Promise<RawResponse> {
    const { main, pool } = this;
    await nextTurn();
    if (!pool) return main.answer(request);

    if ((request.body?.length ?? 0) <= MAIN_THREAD.maxBodyBytes) {
      // A small body can hide much work. Queries change nothing, so one that passes the small limits starts again.
      const response = await main.answer(request);
      if (response.exceeded !== main.limits.maxWork && response.exceeded !== main.limits.maxAnswerBytes)
        return response;
    }
    return pool.answer({ ...request, context: ifPlainData(request.context) }, handOver());
  }
}

/** The value, if another thread would get a faithful copy of it. Functions and class instances do not cross. */
function ifPlainData<Value>(value: Value): Value | undefined {
  try {
    return isDeepStrictEqual(structuredClone(value), value) ? value : undefined;
  } catch {
    return undefined;
  }
}
