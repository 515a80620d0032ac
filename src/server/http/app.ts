import fastify, { type FastifyInstance, type onRequestHookHandler } from 'fastify';
import { limitsOf } from '../../input/limits';
import { badRequest, type Log, overloaded } from '../errors';
import { serveExplorers } from '../explorers/explorers';
import type { Settings } from '../settings';
import type { ThreadRouter } from '../workers/thread-router';
import { allowOrigins, limitRate } from './access';
import type { Drain } from './drain';
import { connectionErrorHandler, requestErrorHandler } from './error-handlers';
import { serveGraphQL } from './graphql-route';
import { serveMetrics } from './metrics';
import { observeRequests, requestIdOf } from './observe';
import { refuse } from './refuse';
import { replayBody } from './replay-body';

export async function createApp(
  settings: Settings,
  router: ThreadRouter,
  drain: Drain,
  log: Log,
): Promise<FastifyInstance> {
  const { uploadTimeoutMs, requestTimeoutMs, trustProxy } = settings;
  const onError = requestErrorHandler(settings, log);
  const app = fastify({
    bodyLimit: settings.maxBodyBytes,
    trustProxy: trustProxy.length > 0 && [...trustProxy],
    genReqId: requestIdOf,
    requestTimeout: uploadTimeoutMs,
    // Node looks for stalled uploads only twice a minute unless told otherwise.
    http: { requestTimeout: uploadTimeoutMs, connectionsCheckingInterval: Math.min(uploadTimeoutMs, 1000) },
    // No request is silent for this long, unless its client has stopped reading the reply.
    connectionTimeout: uploadTimeoutMs + requestTimeoutMs + 1000,
    forceCloseConnections: true,
    return503OnClosing: false,
    clientErrorHandler: connectionErrorHandler(settings),
    frameworkErrors: onError,
  });
  app.setErrorHandler(onError);
  app.setNotFoundHandler(({ raw }, reply) => {
    const { baseUrl = '' } = raw as { baseUrl?: string };
    refuse(reply, badRequest(`There is nothing at this address. The API is at ${baseUrl}/graphql.`, 404));
  });

  observeRequests(app, log, serveMetrics(app, router));
  app.addHook('preParsing', replayBody(limitsOf(settings).maxNestingDepth));
  await allowOrigins(app, settings.corsOrigins);
  serveGraphQL(app, router, { ...(await limitRate(app, settings)), onRequest: holdOpen(drain) });
  if (settings.explorers) serveExplorers(app);

  app.get('/healthz', (_request, reply) => reply.send({ status: 'ok' }));
  app.get('/readyz', (_request, reply) =>
    drain.phase === 'ready' ? reply.send({ status: 'ready' }) : reply.code(503).send({ status: 'stopping' }),
  );
  await app.ready();
  return app;
}

/** Keeps the server up until the request's reply is written, or refuses it if the server is on its way down. */
function holdOpen(drain: Drain): onRequestHookHandler {
  return (_request, reply, done) => {
    if (drain.phase === 'refusing') {
      refuse(reply, overloaded('This server is shutting down.'));
      return;
    }
    drain.requestStarted();
    reply.raw.on('close', () => {
      drain.requestEnded();
    });
    done();
  };
}
