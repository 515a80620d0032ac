import { inTime, stopInTime } from '../../deadline';
import type { Log } from '../../errors';
import type { Extension } from '../../extension';
import { isPlainData } from '../../plain-data';
import type { RawRequest, RawResponse } from '../../protocol/messages';
import { Pipeline } from '../../protocol/pipeline';
import { type Settings, SettingsError } from '../../settings';
import type { Pass } from '../admission';
import { SMALL } from '../small';
import { nextTurn } from './next-turn';
import { Pool } from './pool';

/** Answers small requests on the main thread, and sends the rest to the workers, if there are any. */
export class ThreadRouter {
  private constructor(
    private readonly settings: Settings,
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
    const pool = hasWorkers ? new Pool(settings, { log, queries: main.queries }, onRestart) : undefined;
    const router = new ThreadRouter(settings, main, pool);
    await pool?.start().catch(async (cause: unknown) => {
      await router.stop();
      throw new SettingsError(`The extension module failed on a worker thread. ${String(cause)}`, { cause });
    });
    return router;
  }

  /** Rejects if a plugin fails to stop, once every thread has had its turn. */
  async stop(): Promise<void> {
    const stops = [stopInTime(this.main.apollo.stop(), this.settings), Promise.resolve(this.pool?.close())];
    await Promise.allSettled(stops);
    await Promise.all(stops);
  }

  async answer(request: RawRequest, pass: Pass): Promise<RawResponse> {
    const { main, pool } = this;
    await nextTurn();
    if (!pool) return main.answer(request);

    const bytes = request.body?.length ?? 0;
    if (bytes <= SMALL.maxBodyBytes) {
      // A small body can hide much work. Queries change nothing, so one that passes the small limits starts again.
      const answered = main.answer(request);
      const response = await (this.settings.extensionModule ? inTime(answered, this.settings) : answered);
      if (response.exceeded !== main.limits.maxWork && response.exceeded !== main.limits.maxAnswerBytes)
        return response;
    }
    const context = isPlainData(request.context) ? request.context : undefined;
    return pass.onWorker(bytes, () => pool.answer({ ...request, context }));
  }
}
