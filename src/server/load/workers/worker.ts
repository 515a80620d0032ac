import { move, transferableSymbol, valueSymbol, workerData } from 'piscina';
import { loadExtension } from '../../extension';
import type { RawRequest } from '../../protocol/messages';
import { Pipeline } from '../../protocol/pipeline';
import type { Settings } from '../../settings';
import { MAIN_THREAD } from './main-thread';
import { transferable } from './transfer';

async function start(): Promise<(task: RawRequest | 'start' | 'stop') => Promise<unknown>> {
  const settings = workerData as Settings;
  const extension = settings.extensionModule ? await loadExtension(settings.extensionModule) : {};
  const pipeline = new Pipeline(settings, extension, MAIN_THREAD.log, MAIN_THREAD.queries);
  await pipeline.apollo.start();
  return async (task) => {
    if (typeof task === 'string') return task === 'stop' && pipeline.apollo.stop();
    const startedAt = performance.now();
    const response = await pipeline.answer(task);
    const body = typeof response.body === 'string' ? Buffer.from(response.body) : response.body;
    const ms = performance.now() - startedAt;
    return move({ [transferableSymbol]: transferable(body), [valueSymbol]: { ...response, body, ms } });
  };
}

// Piscina gives a worker no task until this resolves.
export = start();
