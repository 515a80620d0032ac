import { Readable } from 'node:stream';
import type { preParsingHookHandler } from 'fastify';
import type { Limit } from '../../diagnostics/limits';
import { pastLimit } from '../errors';

/** Supplies the body again when a host's own parser, such as `express.json()`, has read the request to its end. */
export function replayBody(depthLimit: Limit): preParsingHookHandler {
  return ({ raw, headers }, _reply, payload, done) => {
    if (!raw.readableEnded) {
      done(null, payload);
      return;
    }
    let { body = '' } = raw as { body?: unknown };
    try {
      if (typeof body !== 'string' && !Buffer.isBuffer(body)) body = JSON.stringify(body);
    } catch {
      // Parsed JSON can be written again unless it is deep enough to overflow the stack.
      throw pastLimit(depthLimit, 400);
    }
    // Fastify compares this with Content-Length.
    const receivedEncodedLength = Number(headers['content-length'] ?? 0);
    done(null, Object.assign(Readable.from([Buffer.from(body as string)]), { receivedEncodedLength }));
  };
}
