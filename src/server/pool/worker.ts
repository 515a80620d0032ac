import { move, transferableSymbol, valueSymbol, workerData } from 'piscina';
import { Engine } from '../engine/engine';
import type { RawRequest } from '../engine/exchange';
import type { Settings } from '../settings';
import { transferable } from './transfer';

async function start(): Promise<(request: RawRequest) => Promise<unknown>> {
  const engine = new Engine(workerData as Settings);
  await engine.start();
  return async (request) => {
    const response = await engine.answer(request);
    const body = typeof response.body === 'string' ? Buffer.from(response.body) : response.body;
    return move({ [transferableSymbol]: transferable(body), [valueSymbol]: { ...response, body } });
  };
}

// Piscina gives a worker no task until this resolves.
export = start();
