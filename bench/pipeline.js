import { Pipeline } from '../dist/server/protocol/pipeline.js';
import { checkSettings } from '../dist/server/settings.js';
import { takeOverProcess } from '../dist/server/v8-flags.js';

/**
 * Request bytes to response bytes as a worker does it, but on this thread, where its memory can be read.
 * Unless the settings say otherwise it keeps no answers, so every request is a first reading.
 */
export async function startPipeline(settings = {}, { mayRefuse = false } = {}) {
  takeOverProcess();
  const pipeline = new Pipeline(checkSettings({ answerCacheBytes: 0, ...settings }), {}, console.error);
  await pipeline.apollo.start();
  return async (body) => {
    const response = await pipeline.answer({
      id: 'bench',
      method: 'POST',
      search: '',
      headers: { 'content-type': 'application/json' },
      body,
    });
    if (
      !response.body.startsWith('{"data"') &&
      !(mayRefuse && /BAD_USER_INPUT|LIMIT_EXCEEDED/.test(response.body))
    )
      throw new Error(response.body.slice(0, 1000));
    return Buffer.from(response.body);
  };
}
