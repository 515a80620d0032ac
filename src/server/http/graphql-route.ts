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

  app.all('/graphql', options, async (request, reply) => {
    const response = await router.answer(rawRequest(request), () => {
      request.thread = 'worker';
      return whenClosed(reply);
    });
    let vary = 'Accept, Accept-Encoding';
    for (const more of [response.headers.vary, reply.getHeader('vary')])
      if (more) vary = `${String(more)}, ${vary}`;
    response.headers.vary = vary;
    void reply.code(response.status).headers(response.headers);
    return response.body;
  });
}

function rawRequest({ id, method, url, headers, body }: FastifyRequest): RawRequest {
  const search = url.includes('?') ? url.slice(url.indexOf('?') + 1) : '';
  return { id, method, search, headers, body: body as Buffer | undefined };
}

function whenClosed({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  if (raw.destroyed) controller.abort();
  raw.once('close', () => {
    if (!raw.writableEnded) controller.abort();
  });
  return controller.signal;
}
