import type { IncomingHttpHeaders } from 'node:http';
import type { GraphQLError } from 'graphql';
import type { Limit } from '../../diagnostics/limits';
import { tooLate, within } from '../deadline';
import { bodyTooLarge } from '../errors';
import type { RawResponse } from '../protocol/messages';
import type { Settings } from '../settings';
import type { ByteBudget, Share } from './byte-budget';
import type { Drain } from './drain';
import type { Queue, Release } from './queue';
import { SMALL } from './small';
import type { Client } from './stalls';

/** What the admitted requests share. */
export interface Capacity {
  readonly settings: Settings;
  readonly drain: Drain;
  readonly bytes: ByteBudget;
  readonly queue: Queue;
  readonly bodyLimit: Limit;
  deadlineFor(headers: IncomingHttpHeaders): number;
}

/** One admitted request, from its head until its reply has been read or its client has left. */
export class Pass {
  hasWorker = false;
  private readonly share: Share;
  private abandon?: AbortController;
  private isEnded = false;
  private hasLargeReply = false;

  constructor(
    private readonly capacity: Capacity,
    private readonly headers: IncomingHttpHeaders,
    client: Client,
    bytes: number,
  ) {
    capacity.drain.requestStarted();
    this.share = { client, bytes: 0 };
    capacity.bytes.hold(this.share, bytes);
  }

  /** Counts what has arrived of a body whose size the head does not give, or says why it is refused. */
  holdBody(received: number): GraphQLError | undefined {
    const { bytes, bodyLimit } = this.capacity;
    let refusal: GraphQLError | undefined;
    if (received > bodyLimit.max) refusal = bodyTooLarge(bodyLimit);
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
    const { settings, queue, bytes: budget } = this.capacity;
    const deadline = this.capacity.deadlineFor(this.headers);
    const abandon = (this.abandon = new AbortController());
    if (this.isEnded) abandon.abort();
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
    const { bytes } = this.capacity;
    bytes.hold(this.share, 0);
    if (body.length > SMALL.maxAnswerBytes && !bytes.makeRoomForReply()) throw bytes.refusal();
    bytes.hold(this.share, body.length);
    if (body.length > SMALL.maxBodyBytes) this.hasLargeReply = true;
  }

  end(): void {
    this.isEnded = true;
    this.abandon?.abort();
    this.capacity.bytes.release(this.share);
    this.capacity.drain.requestEnded(this.hasLargeReply);
  }
}
