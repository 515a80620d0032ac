import { type Readable, Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { badRequest } from '../errors';
import type { Pass } from '../load/admission';
import { requestEncoding } from '../protocol/compression';
import { whenEnded } from './request-end';

/**
 * The body as the pipeline reads it. Where the head does not give its size, the pass counts it as it comes, and
 * unpacking stops once that refuses.
 */
export function unpackBody(body: Readable, reply: FastifyReply, pass: Pass): Readable {
  const { headers, raw } = reply.request;
  body.on('data', ({ length }: Buffer) => {
    pass.pace.moved(length);
  });
  const isPacked = requestEncoding(headers) === 'gzip';
  if (!isPacked && !headers['transfer-encoding']) return body;

  // A host's own parser has unpacked what it has read.
  const gunzip = isPacked && body === raw ? createGunzip({ chunkSize: 64 * 1024 }) : undefined;
  let received = 0;
  const counter = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      done(pass.holdBody((received += chunk.length)), chunk);
    },
  });
  // Fastify compares this with Content-Length, which Node has checked already.
  Object.assign(counter, { receivedEncodedLength: Number(headers['content-length'] ?? 0) });
  // Not `pipeline`, which would close the connection before the client has been told why.
  body.on('error', (error) => counter.destroy(error));
  gunzip?.on('error', ({ message }) =>
    counter.destroy(badRequest(`The body must be valid gzip: ${message}.`)),
  );
  const stop = (): void => void gunzip?.destroy();
  whenEnded(reply, stop);
  return (gunzip ? body.pipe(gunzip) : body).pipe(counter).on('error', stop);
}
