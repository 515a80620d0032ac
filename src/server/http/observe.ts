import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { Histogram } from 'prom-client';
import type { Log } from '../errors';

const PLAIN_ID = /^[\w.-]{1,64}$/;
/** What nginx logs for a client that left before its reply. */
const CLIENT_LEFT = 499;
const QUIET_ROUTES = ['/healthz', '/readyz', '/metrics'];

/** A proxy's id is kept, so that its log and ours can be joined. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && PLAIN_ID.test(given) ? given : randomUUID();
}

/** Logs and counts every request. Only the route is recorded, never the URL: by GET that holds the variables. */
export function observeRequests(app: FastifyInstance, log: Log, durations: Histogram): void {
  app.addHook('onRequest', (request, reply, done) => {
    const start = performance.now();
    void reply.header('x-request-id', request.id);
    reply.raw.on('close', () => {
      const ms = performance.now() - start;
      const route = request.routeOptions.url ?? 'unknown';
      const status = reply.raw.headersSent ? reply.statusCode : CLIENT_LEFT;
      const { id: requestId, method, thread } = request;
      durations.observe({ route, status, thread }, ms / 1000);
      const fields = { requestId, method, route, status, thread, ms: Math.round(ms * 10) / 10 };
      log(QUIET_ROUTES.includes(route) ? 'debug' : 'info', fields, 'request');
    });
    done();
  });
}
