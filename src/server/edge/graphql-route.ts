import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { type Admission, Pass } from '../load/admission';
import type { ThreadRouter } from '../load/workers/thread-router';
import { discard } from '../load/workers/transfer';
import type { RawRequest } from '../protocol/messages';
import { cutOff, paced } from './client';
import { refuse } from './refuse';
import { whenEnded } from './request-end';
import type { SessionReader } from './session';
import { unpackBody } from './unpack-body';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set once a GraphQL request is admitted. */
    pass?: Pass;
  }
}

export function serveGraphQL(
  app: FastifyInstance,
  router: ThreadRouter,
  admission: Admission,
  options: RouteShorthandOptions,
  sessionOf?: SessionReader,
): void {
  app.decorateRequest('pass');
  // The body stays bytes here, so that a large one is never decoded on the main thread.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => {
    done(null, body);
  });

  const hooks: RouteShorthandOptions = {
    onRequest(request, reply, done) {
      const pass = admission.enter(request.headers, () => {
        cutOff(reply);
      });
      if (!(pass instanceof Pass)) {
        refuse(reply, pass);
        return;
      }
      request.pass = pass;
      whenEnded(reply, () => {
        pass.end();
      });
      done();
    },
    preParsing({ pass }, reply, body, done) {
      done(null, pass ? unpackBody(body, reply, pass) : body);
    },
  };

  app.all('/graphql', { ...options, ...hooks }, async (request, reply) => {
    const pass = request.pass as Pass;
    pass.pace.stop();
    const raw = takeRequest(request);
    if (sessionOf) raw.session = await sessionOf(request);
    const response = await router.answer(raw, pass);
    pass.holdReply(response);
    request.summary = response.summary;
    // CORS or a host, and a plugin, may have named other headers.
    const varies = [reply.getHeader('vary'), response.headers.vary, 'Accept, Accept-Encoding'];
    response.headers.vary = varies.filter(Boolean).join(', ');
    // A client that expects to keep its connection takes the closing of it for a broken reply.
    if (admission.drain.phase !== 'ready' && request.raw.httpVersionMajor === 1)
      response.headers.connection = 'close';
    void reply.code(response.status).headers(response.headers);
    const { body } = response;
    // A host's middleware may keep the bytes, so only the server's own connections free them.
    if (pass.hasWorker && app.server.listening && typeof body !== 'string')
      reply.raw.once('finish', () => {
        discard(body);
      });
    // Even an empty body would get a Content-Length, which a cache would take for that of its copy.
    return response.status === 304 ? reply.send() : paced(body, reply, pass.pace);
  });
}

/** Takes the body too, so that it is not kept for as long as the reply is. */
function takeRequest(request: FastifyRequest): RawRequest {
  const { id, method, url, headers, body } = request;
  request.body = undefined;
  const search = url.includes('?') ? url.slice(url.indexOf('?') + 1) : '';
  return {
    id,
    method: method === 'HEAD' ? 'GET' : method,
    search,
    headers,
    body: body as Buffer | undefined,
  };
}
