import { Engine } from '../dist/server/engine/engine.js';
import { checkSettings } from '../dist/server/settings.js';

/** Request bytes to response bytes as a worker does it, but on this thread, where its memory can be read. */
export async function startEngine(settings = {}) {
  const engine = new Engine(checkSettings(settings));
  await engine.start();
  return async (body) => {
    const response = await engine.answer({
      id: 'bench',
      method: 'POST',
      search: '',
      contentType: 'application/json',
      body,
    });
    if (!response.body.startsWith('{"data"')) throw new Error(response.body);
    return Buffer.from(response.body);
  };
}
