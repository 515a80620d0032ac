import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Log } from '../errors';
import type { Summary } from '../protocol/summary';
import type { Metrics } from './metrics';
import { whenEnded } from './request-end';

declare module 'fastify' {
  interface FastifyRequest {
    summary?: Summary;
  }
}

const PLAIN_ID = /^[\w.-]{1,64}$/;
/** What nginx logs for a client that left before its reply. */
const CLIENT_LEFT = 499;
const QUIET_ROUTES = ['/healthz', '/readyz', '/metrics'];

/** How a request ended. */
export interface Ending {
  readonly status: number;
  readonly summary?: Summary;
}

interface Seen {
  readonly requestId: string;
  readonly method?: string;
  readonly route: string;
  readonly thread: string;
  readonly ms: number;
}

/** A proxy's id is kept, so that its log and ours can be joined. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && PLAIN_ID.test(given) ? given : randomUUID();
}

/** Logs and counts every request. Only the route is recorded, never the URL: by GET that holds the variables. */
export class Observer {
  /** Each connection's request that is still arriving, and how it was cut off. */
  private readonly latest = new WeakMap<Socket, { raw: IncomingMessage; cutOff?: Ending }>();

  constructor(
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {}

  watch(app: FastifyInstance): void {
    app.decorateRequest('summary');
    app.addHook('onRequest', (request, reply, done) => {
      const start = performance.now();
      const { raw } = request;
      const { socket } = raw;
      const state: { raw: IncomingMessage; cutOff?: Ending } = { raw };
      this.latest.set(socket, state);
      void reply.header('x-request-id', request.id);
      whenEnded(reply, () => {
        // Under HTTP/2 each request has a socket of its own, which ends with it.
        const isCut =
          raw.httpVersionMajor > 1 ? !reply.raw.writableEnded : socket.destroyed || socket.errored !== null;
        const hasLeft = !reply.raw.headersSent || (reply.statusCode < 400 && isCut);
        const ending =
          state.cutOff ??
          (hasLeft ? { status: CLIENT_LEFT } : { status: reply.statusCode, summary: request.summary });
        this.record(ending, {
          requestId: request.id,
          method: request.method,
          route: request.routeOptions.url ?? 'unknown',
          thread: request.pass?.hasWorker ? 'worker' : 'main',
          ms: performance.now() - start,
        });
      });
      done();
    });
  }

  /** Records a refusal that was written straight to a connection, with or without a request under way on it. */
  cutOff(socket: Socket, ending: Ending): void {
    const state = this.latest.get(socket);
    if (state && !state.raw.complete) state.cutOff = ending;
    else this.record(ending, { requestId: randomUUID(), route: 'unknown', thread: 'main', ms: 0 });
  }

  private record({ status, summary }: Ending, { requestId, method, route, thread, ms }: Seen): void {
    this.metrics.count({ route, status, thread }, ms, summary);
    const [operationName, code] = [summary?.operationName, summary?.codes?.[0]];
    const fields = {
      requestId,
      method,
      route,
      status,
      thread,
      operationName,
      code,
      ms: Math.round(ms * 10) / 10,
    };
    this.log(QUIET_ROUTES.includes(route) ? 'debug' : 'info', fields, 'request');
  }
}
