import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import type { Logger } from 'pino';
import type { Dispatcher } from '../dispatcher';
import type { RawRequest } from '../engine/exchange';

declare module 'fastify' {
  interface FastifyRequest {
    thread: 'main' | 'worker';
  }
}

export function serveGraphQL(
  app: FastifyInstance,
  dispatcher: Dispatcher,
  logger: Logger,
  options: RouteShorthandOptions,
): void {
  app.decorateRequest('thread', 'main');
  // The body stays bytes here, so that a large one is never decoded on the main thread.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => {
    done(null, body);
  });

  app.all('/graphql', options, async (request, reply) => {
    const response = await dispatcher.answer(rawRequest(request), () => {
      request.thread = 'worker';
      return whenClosed(reply);
    });
    for (const bug of response.bugs ?? []) logger.error({ requestId: request.id, bug }, 'bug');
    const vary = reply.getHeader('vary');
    response.headers.vary = `${typeof vary === 'string' ? `${vary}, ` : ''}Accept, Accept-Encoding`;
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
    contentType: headers['content-type'],
    contentEncoding: headers['content-encoding'],
    accept: headers.accept,
    acceptEncoding: headers['accept-encoding'],
    body: body as Buffer | undefined,
  };
}

function whenClosed({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  if (raw.destroyed) controller.abort();
  raw.once('close', () => {
    if (!raw.writableEnded) controller.abort();
  });
  return controller.signal;
}
