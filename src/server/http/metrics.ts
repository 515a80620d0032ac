import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { ThreadRouter } from '../workers/thread-router';

/** Serves `/metrics`, and returns the histogram of requests. No label's value may be a client's text. */
export function serveMetrics(app: FastifyInstance, router: ThreadRouter): Histogram {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const durations = new Histogram({
    name: 'umpire_request_duration_seconds',
    help: 'Time from the start of a request to the end of its reply.',
    labelNames: ['route', 'status', 'thread'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers,
  });
  const poolRequests = new Gauge({
    name: 'umpire_pool_requests',
    help: 'Requests that are running on a worker thread, or waiting for one.',
    labelNames: ['state'],
    registers,
  });

  app.get('/metrics', async (_request, reply) => {
    for (const state of ['running', 'waiting'] as const)
      poolRequests.set({ state }, router.pool?.semaphore[state] ?? 0);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
  return durations;
}
