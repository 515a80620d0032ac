import fastify, { type FastifyInstance, type onRequestHookHandler } from 'fastify';
import type { Logger } from 'pino';
import type { Dispatcher } from '../dispatcher';
import { badRequest, overloaded } from '../errors';
import { serveGraphiQL } from '../explorers/graphiql';
import type { Settings } from '../settings';
import { allowOrigins, limitRate } from './access';
import type { Drain } from './drain';
import { connectionFailures, requestFailures } from './failures';
import { serveGraphQL } from './graphql-route';
import { serveMetrics } from './metrics';
import { observeRequests, requestIdOf } from './observe';
import { refuse } from './refuse';

export async function createApp(
  settings: Settings,
  dispatcher: Dispatcher,
  drain: Drain,
  logger: Logger,
): Promise<FastifyInstance> {
  const { uploadTimeoutMs, requestTimeoutMs, trustProxy } = settings;
  const onFailure = requestFailures(settings, logger);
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
    clientErrorHandler: connectionFailures(settings),
    frameworkErrors: onFailure,
  });
  app.setErrorHandler(onFailure);
  app.setNotFoundHandler((_request, reply) => {
    refuse(reply, badRequest('There is nothing at this address. The API is at /graphql.', 404));
  });

  observeRequests(app, logger, serveMetrics(app, dispatcher));
  await allowOrigins(app, settings.corsOrigins);
  serveGraphQL(app, dispatcher, logger, { ...(await limitRate(app, settings)), onRequest: holdOpen(drain) });
  if (settings.explorers) serveGraphiQL(app);

  app.get('/healthz', (_request, reply) => reply.send({ status: 'ok' }));
  app.get('/readyz', (_request, reply) =>
    drain.phase === 'ready' ? reply.send({ status: 'ready' }) : reply.code(503).send({ status: 'stopping' }),
  );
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
