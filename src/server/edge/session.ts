import type { IncomingMessage } from 'node:http';
import type { FastifyRequest } from 'fastify';
import { inTime } from '../deadline';
import { type Log, toClientError } from '../errors';
import { isPlainData } from '../plain-data';
import type { Settings } from '../settings';

export type SessionMaker = (request: IncomingMessage) => unknown;
export type SessionReader = (request: FastifyRequest) => Promise<unknown>;

/** Runs a host's `session` on the terms of a `context`: within the deadline, and with its bugs logged and hidden. */
export function sessionReader(makeSession: SessionMaker, settings: Settings, log: Log): SessionReader {
  return async ({ raw, id }) => {
    try {
      const session = await inTime(Promise.resolve(makeSession(raw)), settings);
      // Checked for every request, so that a session that cannot reach a worker does not fail only the large ones.
      if (isPlainData(session)) return session;
      throw new TypeError(
        'session must return plain data. A function or an instance of a class cannot reach a worker.',
      );
    } catch (error) {
      throw toClientError(error, id, log);
    }
  };
}
