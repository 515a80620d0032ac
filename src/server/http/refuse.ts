import { finished, PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { GraphQLError } from 'graphql';
import { errorResponse } from './messages';

/**
 * Sends an error at once, but ends it only when the rest of the request has been read and dropped.
 * Closing on a client that is still sending resets the connection, and it never learns why.
 * The upload timeout bounds the wait.
 */
export function refuse(reply: FastifyReply, error: GraphQLError): void {
  const { raw } = reply.request;
  const { status, headers, body } = errorResponse(error, raw.headers.accept);
  void reply.code(status).headers(headers);
  if (raw.complete) {
    void reply.send(body);
    return;
  }

  const stream = new PassThrough();
  stream.write(body);
  finished(raw.resume(), () => stream.end());
  void reply.header('content-length', Buffer.byteLength(body)).send(stream);
}
