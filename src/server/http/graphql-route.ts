import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import type { ThreadRouter } from '../workers/thread-router';
import type { RawRequest } from './messages';

declare module 'fastify' {
  interface FastifyRequest {
    thread: 'main' | 'worker';
  }
}

export function serveGraphQL(
  app: FastifyInstance,
  router: ThreadRouter,
  options: RouteShorthandOptions,
): void {
  app.decorateRequest('thread', 'main');
  // The body stays bytes here, so that a large one is never decoded on the main thread.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => {
    done(null, body);
  });
  app.addHook('preParsing', (request, _reply, payload, done) => {
    done(null, request.raw.readableEnded ? replayBody(request) : payload);
  });

  app.all('/graphql', options, async (request, reply) => {
    const response = await router.answer(rawRequest(request), () => {
      request.thread = 'worker';
      return whenClosed(reply);
    });
    const vary = [reply.getHeader('vary'), response.headers.vary, 'Accept, Accept-Encoding'];
    response.headers.vary = vary.filter(Boolean).join(', ');
    void reply.code(response.status).headers(response.headers);
    return response.body;
  });
}

function rawRequest({ id, method, url, headers, body }: FastifyRequest): RawRequest {
  const mark = url.indexOf('?');
  return {
    id,
    method,
    search: mark < 0 ? '' : url.slice(mark + 1),
    headers,
    body: body as Buffer | undefined,
  };
}

/** The body again, after a host's own parser, such as `express.json()`, has read the request to its end. */
function replayBody({ raw, headers }: FastifyRequest): Readable {
  const { body = '' } = raw as { body?: unknown };
  const bytes = Buffer.isBuffer(body)
    ? body
    : Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
  // Fastify compares this with Content-Length.
  const receivedEncodedLength = Number(headers['content-length'] ?? bytes.length);
  return Object.assign(Readable.from([bytes]), { receivedEncodedLength });
}

function whenClosed({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  if (raw.destroyed) controller.abort();
  raw.once('close', () => {
    if (!raw.writableEnded) controller.abort();
  });
  return controller.signal;
}
