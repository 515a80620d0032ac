import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { requestError } from '../errors';
import type { Pace } from '../load/pace';
import { refuse } from './refuse';

const PIECE_BYTES = 256_000;
/** Time for a short reply to leave. */
const LAST_WORD_MS = 100;

/** What to send for a body. A large one goes in pieces, and back-pressure then shows how fast the client reads. */
export function paced(body: string | Uint8Array, reply: FastifyReply, pace: Pace): typeof body | Readable {
  const isHead = reply.request.method === 'HEAD';
  if (body.length <= PIECE_BYTES && !isHead) return body;
  const bytes = typeof body === 'string' ? Buffer.from(body) : body;
  function* pieces(): Generator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      yield bytes.subarray(at, at + PIECE_BYTES);
      pace.moved(PIECE_BYTES);
    }
  }
  void reply.header('content-length', bytes.length);
  return isHead ? '' : Readable.from(pieces());
}

/** Closes a stalled client's connection, or under HTTP/2 its stream. One that is still sending is told why. */
export function cutOff(reply: FastifyReply): void {
  const { socket } = reply.request.raw;
  const message = 'The request stopped arriving, or came too slowly to be waited for. Send it again.';
  if (!reply.raw.headersSent) refuse(reply, requestError('LIMIT_EXCEEDED', message, { status: 408 }), true);
  setTimeout(() => socket.destroy(), LAST_WORD_MS);
}
