import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Admission } from '../load/admission';
import type { Summary } from '../protocol/summary';

/** The server's Prometheus metrics. No label's value may be a client's text. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly durations = new Histogram({
    name: 'umpire_request_duration_seconds',
    help: 'Time from the start of a request to the end of its reply.',
    labelNames: ['route', 'status', 'thread'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers: [this.registry],
  });
  private readonly rootFields = this.counter(
    'root_fields',
    'Operations that selected a root field.',
    'field',
  );
  private readonly errors = this.counter('errors', 'Replies that had an error with a code.', 'code');
  readonly droppedLogLines = this.counter('log_lines_dropped', 'Log lines that the output did not take.');
  readonly workerRestarts = this.counter('worker_restarts', 'Worker threads that died or were stopped.');

  count(labels: { route: string; status: number; thread: string }, ms: number, summary: Summary = {}): void {
    this.durations.observe(labels, ms / 1000);
    for (const field of summary.rootFields ?? []) this.rootFields.inc({ field });
    for (const code of summary.codes ?? []) this.errors.inc({ code });
  }

  serve(app: FastifyInstance, { queue, bytes }: Admission): void {
    const { registry } = this;
    collectDefaultMetrics({ register: registry });
    const poolRequests = new Gauge({
      name: 'umpire_pool_requests',
      help: 'Requests that are running on a worker thread, or waiting for one.',
      labelNames: ['state'],
      registers: [registry],
    });
    const buffered = new Gauge({
      name: 'umpire_buffered_bytes',
      help: 'Bytes of bodies and replies that are held.',
      registers: [registry],
    });
    app.get('/metrics', async (_request, reply) => {
      for (const state of ['running', 'waiting'] as const) poolRequests.set({ state }, queue[state]);
      buffered.set(bytes.held);
      return reply.type(registry.contentType).send(await registry.metrics());
    });
  }

  private counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `umpire_${name}_total`, help, labelNames, registers: [this.registry] });
  }
}
