import type { IncomingMessage } from 'node:http';
import { isPlainData } from '../plain-data';

export type SessionMaker = (request: IncomingMessage) => unknown;

/** Checked for every request, so that a session that cannot reach a worker does not fail only the large ones. */
export async function sessionOf(request: IncomingMessage, makeSession: SessionMaker): Promise<unknown> {
  const session = await makeSession(request);
  if (isPlainData(session)) return session;
  throw new TypeError(
    'session must return plain data. A function or an instance of a class cannot reach a worker.',
  );
}
