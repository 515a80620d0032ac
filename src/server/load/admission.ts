import type { IncomingHttpHeaders } from 'node:http';
import type { GraphQLError } from 'graphql';
import { type Limit, limitsOf } from '../../diagnostics/limits';
import { tooLate, within } from '../deadline';
import { overloaded, pastLimit } from '../errors';
import type { RawResponse } from '../protocol/messages';
import type { Settings } from '../settings';
import { ByteBudget, type Share } from './byte-budget';
import { Drain } from './drain';
import { Clock, Pace } from './pace';
import { Queue, type Release } from './queue';
import { SMALL } from './small';

/** Decides in one place whether the server takes a request on: by its own state, by bytes, and by the workers' time. */
export class Admission {
  readonly clock = new Clock();
  readonly drain: Drain;
  readonly bytes: ByteBudget;
  readonly queue: Queue;
  readonly bodyLimit: Limit;

  constructor(readonly settings: Settings) {
    this.bytes = new ByteBudget(settings.maxBufferedBytes);
    this.drain = new Drain(this.bytes);
    this.queue = new Queue(settings);
    this.bodyLimit = limitsOf(settings).maxBodyBytes;
  }

  /** Decides from a request's head, before its body is read. The pass must be ended. */
  enter(headers: IncomingHttpHeaders, cutOff: Share['cutOff']): Pass | GraphQLError {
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
    return new Pass(this, headers, cutOff, bytes);
  }

  /** A proxy's `X-Request-Start` counts too, so a request that one replica gave up on is not run again by the next. */
  deadlineFor(headers: IncomingHttpHeaders): number {
    const started = /^t=(\d{10}\.\d+)$/.exec(String(headers['x-request-start']))?.[1];
    const spentMs = started ? Math.max(0, Date.now() - 1000 * Number(started)) : 0;
    return performance.now() + this.settings.requestTimeoutMs - spentMs;
  }
}

/** One admitted request, from its head until its reply has been read or its client has left. */
export class Pass {
  hasWorker = false;
  readonly pace: Pace;
  private readonly share: Share;
  private abandon?: AbortController;

  constructor(
    private readonly admission: Admission,
    private readonly headers: IncomingHttpHeaders,
    cutOff: Share['cutOff'],
    bytes: number,
  ) {
    this.pace = new Pace(admission.clock);
    this.share = { pace: this.pace, cutOff, bytes: 0 };
    admission.bytes.hold(this.share, bytes);
    admission.drain.inFlight++;
    this.pace.start();
  }

  /** Counts what has arrived of a body whose size the head does not give, or says why it is refused. */
  holdBody(received: number): GraphQLError | undefined {
    const { bytes, bodyLimit } = this.admission;
    let refusal: GraphQLError | undefined;
    if (received > bodyLimit.max) refusal = pastLimit(bodyLimit, 413);
    else if (received > SMALL.maxBodyBytes && !bytes.makeRoomForBody(received, this.share.bytes))
      refusal = bytes.refusal();
    bytes.hold(this.share, refusal ? 0 : received);
    return refusal;
  }

  /**
   * Runs the work once a worker is free. At the deadline the client is told, but the work goes on: stopping it would
   * cost a worker, and under load every request would then cost one.
   */
  async onWorker(bytes: number, work: () => Promise<RawResponse>): Promise<RawResponse> {
    const { settings, queue, bytes: budget } = this.admission;
    const deadline = this.admission.deadlineFor(this.headers);
    const abandon = (this.abandon = new AbortController());
    if (this.share.bytes === undefined) abandon.abort();
    this.hasWorker = true;

    const run = async (release: Release): Promise<RawResponse> => {
      if (!budget.makeRoomForReply()) {
        release(NaN);
        throw budget.refusal();
      }
      let ms: number | undefined;
      try {
        const response = await work();
        ms = response.ms;
        return response;
      } finally {
        release(ms);
      }
    };
    const answered = queue.acquire({ bytes, deadline }, abandon.signal).then(run);
    return within(deadline - performance.now(), answered, () => {
      abandon.abort();
      return tooLate(settings);
    }).finally(() => {
      this.abandon = undefined;
    });
  }

  /** Counts the reply in place of the body. Throws if the budget went to other replies while this one was made. */
  holdReply({ body }: RawResponse): void {
    const { bytes } = this.admission;
    bytes.hold(this.share, 0);
    if (body.length > SMALL.maxAnswerBytes && !bytes.makeRoomForReply()) throw bytes.refusal();
    bytes.hold(this.share, body.length);
    this.pace.start();
  }

  end(): void {
    this.abandon?.abort();
    const { bytes, drain } = this.admission;
    if ((this.share.bytes ?? 0) > SMALL.maxBodyBytes) drain.lastLargeReplyAt = performance.now();
    bytes.release(this.share);
    drain.inFlight--;
  }
}
