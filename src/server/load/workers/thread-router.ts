import { isDeepStrictEqual } from 'node:util';
import type { Log } from '../../errors';
import type { Extension } from '../../extension';
import type { RawRequest, RawResponse } from '../../protocol/messages';
import { Pipeline } from '../../protocol/pipeline';
import { type Settings, SettingsError } from '../../settings';
import type { Pass } from '../pass';
import { SMALL } from '../small';
import { nextTurn } from './next-turn';
import { Pool } from './pool';

/** Answers small requests on the main thread, and sends the rest to the workers, if there are any. */
export class ThreadRouter {
  private constructor(
    private readonly main: Pipeline,
    private readonly pool?: Pool,
  ) {}

  static async start(
    settings: Settings,
    extension: Extension,
    log: Log,
    onRestart: () => void,
  ): Promise<ThreadRouter> {
    const hasWorkers = settings.workerThreads > 0;
    const maxWork = Math.min(settings.maxWork, SMALL.maxWork);
    const maxAnswerBytes = Math.min(settings.maxAnswerBytes, SMALL.maxAnswerBytes);
    const own = hasWorkers ? { ...settings, maxWork, maxAnswerBytes } : settings;
    const main = new Pipeline(own, extension, log);
    await main.apollo.start();
    const router = new ThreadRouter(main, hasWorkers ? new Pool(settings, log, onRestart) : undefined);
    await router.pool?.start().catch(async (cause: unknown) => {
      await router.stop();
      throw new SettingsError(`The extension module failed on a worker thread. ${String(cause)}`, { cause });
    });
    return router;
  }

  async stop(): Promise<void> {
    await Promise.all([this.main.apollo.stop(), this.pool?.close()]);
  }

  async answer(request: RawRequest, pass: Pass): Promise<RawResponse> {
    const { main, pool } = this;
    await nextTurn();
    if (!pool) return main.answer(request);

    const bytes = request.body?.length ?? 0;
    if (bytes <= SMALL.maxBodyBytes) {
      // A small body can hide much work. Queries change nothing, so one that passes the small limits starts again.
      const response = await main.answer(request);
      if (response.exceeded !== main.limits.maxWork && response.exceeded !== main.limits.maxAnswerBytes)
        return response;
    }
    return pass.onWorker(bytes, () => pool.answer({ ...request, context: ifPlainData(request.context) }));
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
