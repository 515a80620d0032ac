import { finished, PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import type { GraphQLError } from 'graphql';
import { errorResponse } from '../protocol/messages';

let lastDrop = Promise.resolve();

/**
 * Sends an error at once, but ends it only when the rest of the request has been read and dropped.
 * Closing on a client that is still sending resets the connection, and it never learns why.
 * The upload timeout bounds the wait.
 * @param isAllRead Whether there is no rest to wait for.
 */
export function refuse(
  reply: FastifyReply,
  error: GraphQLError,
  isAllRead = reply.request.raw.complete,
): void {
  const { raw } = reply.request;
  const { status, headers, body, summary } = errorResponse(error, raw.headers.accept);
  reply.request.summary = summary;
  void reply.code(status).headers(headers);
  if (isAllRead) {
    void reply.send(body);
    return;
  }

  const stream = new PassThrough();
  stream.write(body);
  raw.unpipe().pipe(slowSink());
  finished(raw, () => stream.end());
  void reply.header('content-length', Buffer.byteLength(body)).send(stream);
}

/** Drops one chunk a turn, for all refused uploads together. Read at full speed, they would keep other clients waiting. */
function slowSink(): Writable {
  return new Writable({
    highWaterMark: 0,
    write(_chunk, _encoding, done) {
      lastDrop = lastDrop.then(async () => {
        await setImmediate();
        done();
      });
    },
  });
}
