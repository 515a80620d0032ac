import fastify, { type FastifyInstance } from 'fastify';
import { limitsOf } from '../../diagnostics/limits';
import { badRequest, type Log } from '../errors';
import type { Admission } from '../load/admission';
import type { ThreadRouter } from '../load/workers/thread-router';
import type { Settings } from '../settings';
import { allowOrigins, limitRate } from './access';
import { connectionErrorHandler, requestErrorHandler } from './error-handlers';
import { serveExplorers } from './explorers';
import { serveGraphQL } from './graphql-route';
import type { Metrics } from './metrics';
import { Observer, requestIdOf } from './observe';
import { refuse } from './refuse';
import { replayBody } from './replay-body';
import { type SessionMaker, sessionReader } from './session';

export async function createApp(
  settings: Settings,
  router: ThreadRouter,
  admission: Admission,
  metrics: Metrics,
  log: Log,
  makeSession?: SessionMaker,
): Promise<FastifyInstance> {
  const { uploadTimeoutMs, requestTimeoutMs, trustProxy } = settings;
  const onError = requestErrorHandler(settings, log);
  const observer = new Observer(log, metrics);
  const app = fastify({
    keepAliveTimeout: settings.keepAliveTimeoutMs,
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
    clientErrorHandler: connectionErrorHandler(settings, observer),
    frameworkErrors: onError,
  });
  app.setErrorHandler(onError);
  app.setNotFoundHandler(({ raw }, reply) => {
    const { baseUrl = '' } = raw as { baseUrl?: string };
    refuse(reply, badRequest(`There is nothing at this address. The API is at ${baseUrl}/graphql.`, 404));
  });

  observer.watch(app);
  app.addHook('onRequest', (_request, reply, done) => {
    // Until a route says otherwise.
    void reply.header('cache-control', 'no-store');
    done();
  });
  metrics.serve(app, admission);
  app.addHook('preParsing', replayBody(limitsOf(settings).maxNestingDepth));
  await allowOrigins(app, settings.corsOrigins);
  const sessionOf = makeSession && sessionReader(makeSession, settings, log);
  serveGraphQL(app, router, admission, await limitRate(app, settings), sessionOf);
  if (settings.explorers) await serveExplorers(app);

  app.get('/healthz', (_request, reply) => reply.send({ status: 'ok' }));
  app.get('/readyz', (_request, reply) =>
    admission.drain.phase === 'ready'
      ? reply.send({ status: 'ready' })
      : reply.code(503).send({ status: 'stopping' }),
  );
  await app.ready();
  return app;
}
