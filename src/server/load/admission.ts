import type { IncomingHttpHeaders } from 'node:http';
import type { GraphQLError } from 'graphql';
import { type Limit, limitsOf } from '../../diagnostics/limits';
import { overloaded } from '../errors';
import type { Settings } from '../settings';
import { ByteBudget } from './byte-budget';
import { Drain } from './drain';
import { type Capacity, Pass } from './pass';
import { Queue } from './queue';
import { SMALL } from './small';
import type { Client } from './stalls';

/** Decides in one place whether the server takes a request on: by its own state, by bytes, and by the workers' time. */
export class Admission implements Capacity {
  readonly drain = new Drain();
  readonly bytes: ByteBudget;
  readonly queue: Queue;
  readonly bodyLimit: Limit;

  constructor(readonly settings: Settings) {
    this.bytes = new ByteBudget(settings.maxBufferedBytes);
    this.queue = new Queue(settings);
    this.bodyLimit = limitsOf(settings).maxBodyBytes;
  }

  /** Decides from a request's head, before its body is read. The pass must be ended. */
  enter(headers: IncomingHttpHeaders, client: Client): Pass | GraphQLError {
    if (this.drain.phase === 'refusing') return overloaded('This server is shutting down.');
    const declared = Number(headers['content-length'] ?? 0);
    // A body over the limit is never held, and gets the error that says so.
    const bytes = declared > this.settings.maxBodyBytes ? 0 : declared;
    if (bytes > SMALL.maxBodyBytes) {
      if (!this.bytes.makeRoomForBody(bytes)) return this.bytes.refusal();
      const refusal =
        this.settings.workerThreads > 0 && this.queue.refusal({ bytes, deadline: this.deadlineFor(headers) });
      if (refusal) return refusal;
    }
    return new Pass(this, headers, client, bytes);
  }

  /** A proxy's `X-Request-Start` counts too, so a request that one replica gave up on is not run again by the next. */
  deadlineFor(headers: IncomingHttpHeaders): number {
    const started = /^t=(\d{10}\.\d+)$/.exec(String(headers['x-request-start']))?.[1];
    const spentMs = started ? Math.max(0, Date.now() - 1000 * Number(started)) : 0;
    return performance.now() + this.settings.requestTimeoutMs - spentMs;
  }
}
