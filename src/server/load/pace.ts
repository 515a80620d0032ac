const TICK_MS = 500;
/**
 * A client has stalled if it takes eight seconds over this many bytes. No shorter time would do, since on a fast link
 * the system's buffer takes more of a reply only when over a megabyte of it has been read.
 */
const [LEAST_BYTES, MOST_TICKS] = [512_000, 16];

/** Counts ticks and not time, so that a while in which this thread was busy is not held against a client. */
export class Clock {
  ticks = 0;
  readonly timer = setInterval(() => this.ticks++, TICK_MS).unref();
}

/** How fast a client sends its body or reads its reply. */
export class Pace {
  private bytes = 0;
  private stallsAt = Infinity;

  constructor(private readonly clock: Clock) {}

  get isStalled(): boolean {
    return this.clock.ticks > this.stallsAt;
  }

  /** From now on the server waits for the client. */
  start(): void {
    this.bytes = 0;
    this.stallsAt = this.clock.ticks + MOST_TICKS;
  }

  /** From now on the client waits for the server. */
  stop(): void {
    this.stallsAt = Infinity;
  }

  moved(bytes: number): void {
    if ((this.bytes += bytes) >= LEAST_BYTES) this.start();
  }
}
