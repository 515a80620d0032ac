import { once } from 'node:events';
import { MessageChannel, type MessagePort, parentPort } from 'node:worker_threads';
import type { Log } from '../../errors';
import type { PersistedQueries } from '../../protocol/stores';

/** What all threads share. It lives on the main one. */
export interface Shared {
  readonly log: Log;
  readonly queries: PersistedQueries;
}

/** What a worker asks of the main thread. */
export type Call =
  | { readonly kind: 'log'; readonly line: Parameters<Log> }
  | { readonly kind: 'get'; readonly hash: string; readonly replyTo: MessagePort }
  | { readonly kind: 'set'; readonly hash: string; readonly query: string };

function send(call: Call): void {
  parentPort?.postMessage(call, call.kind === 'get' ? [call.replyTo] : []);
}

/** The main thread's side. An extension may post messages of its own, which are passed over. */
export async function answerCall(call: Call | undefined, { log, queries }: Shared): Promise<void> {
  if (call?.kind === 'log') log(...call.line);
  else if (call?.kind === 'set') await queries.set(call.hash, call.query);
  else if (call?.kind === 'get') call.replyTo.postMessage(await queries.get(call.hash));
}

/** A worker's side. */
export const MAIN_THREAD: Shared = {
  log(...line) {
    send({ kind: 'log', line });
  },
  queries: {
    async get(hash) {
      const { port1, port2 } = new MessageChannel();
      send({ kind: 'get', hash, replyTo: port2 });
      const [query] = (await once(port1, 'message')) as [string | undefined];
      port1.close();
      return query;
    },
    set(hash, query) {
      send({ kind: 'set', hash, query });
      return Promise.resolve();
    },
    // Apollo never deletes one.
    delete: () => Promise.resolve(false),
  },
};
