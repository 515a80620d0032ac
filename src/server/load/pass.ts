import type { IncomingHttpHeaders } from 'node:http';
import { type Readable, Transform } from 'node:stream';
import type { RawResponse } from '../protocol/messages';
import type { ByteBudget, Share } from './byte-budget';
import type { Drain } from './drain';
import type { Queue, Release } from './queue';
import { SMALL } from './small';

/** What the admitted requests share. */
export interface Capacity {
  readonly drain: Drain;
  readonly bytes: ByteBudget;
  readonly queue: Queue;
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
    bytes: number,
  ) {
    capacity.drain.requestStarted();
    this.share = capacity.bytes.open();
    this.share.hold(bytes);
  }

  /** Counts a body of undeclared length as it arrives. */
  count(body: Readable): Readable {
    const { bytes } = this.capacity;
    let received = 0;
    const counter = new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        const fits =
          received + chunk.length <= SMALL.maxBodyBytes ||
          bytes.hasRoomFor(received + chunk.length, received);
        this.share.hold(fits ? (received += chunk.length) : 0);
        done(fits ? null : bytes.refusal(), chunk);
      },
    });
    return body.on('error', (error) => counter.destroy(error)).pipe(counter);
  }

  /**
   * Runs the work once a worker is free. At the deadline the client is told, but the work goes on: stopping it would
   * cost a worker, and under load every request would then cost one.
   */
  async onWorker(bytes: number, work: () => Promise<RawResponse>): Promise<RawResponse> {
    const { queue, bytes: budget } = this.capacity;
    const deadline = this.capacity.deadlineFor(this.headers);
    const abandon = (this.abandon = new AbortController());
    if (this.isEnded) abandon.abort();
    this.hasWorker = true;

    let timer: NodeJS.Timeout | undefined;
    const missed = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        abandon.abort();
        reject(queue.tooLate());
      }, deadline - performance.now());
    });
    const run = async (release: Release): Promise<RawResponse> => {
      if (budget.isSpent) {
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
    return Promise.race([queue.acquire({ bytes, deadline }, abandon.signal).then(run), missed]).finally(
      () => {
        clearTimeout(timer);
        this.abandon = undefined;
      },
    );
  }

  /** Counts the reply in place of the body. Throws if the budget went to other replies while this one was made. */
  holdReply({ body }: RawResponse): void {
    const { bytes } = this.capacity;
    this.share.hold(0);
    if (body.length > SMALL.maxAnswerBytes && bytes.isSpent) throw bytes.refusal();
    this.share.hold(body.length);
    if (body.length > SMALL.maxBodyBytes) this.hasLargeReply = true;
  }

  end(): void {
    this.isEnded = true;
    this.abandon?.abort();
    this.share.release();
    this.capacity.drain.requestEnded(this.hasLargeReply);
  }
}
