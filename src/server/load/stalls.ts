const TICK_MS = 500;
/** Counted in ticks and not by the clock, so that time in which this thread was busy is not held against a client. */
const STALLED_AFTER = 8;

/** The other end of a request. */
export interface Client {
  /** A number that changes as it sends its body or reads its reply. Undefined while it is the one that waits. */
  progress(): number | undefined;
  /** Closes its connection. */
  cutOff(): void;
}

/** Knows which clients have kept the server waiting for a few seconds. */
export class Stalls<Holder extends { readonly client: Client }> {
  private readonly watched = new Map<Holder, { progress?: number; ticks: number }>();
  private timer?: NodeJS.Timeout;

  watch(holder: Holder): void {
    this.watched.set(holder, { progress: undefined, ticks: 0 });
    this.timer ??= setInterval(() => {
      this.tick();
    }, TICK_MS).unref();
  }

  forget(holder: Holder): void {
    this.watched.delete(holder);
  }

  /** Those that have made no progress for longest come first. */
  get stalled(): Holder[] {
    return [...this.watched]
      .filter(([{ client }, { progress, ticks }]) => ticks >= STALLED_AFTER && client.progress() === progress)
      .sort(([, a], [, b]) => b.ticks - a.ticks)
      .map(([holder]) => holder);
  }

  private tick(): void {
    for (const [{ client }, seen] of this.watched) {
      const progress = client.progress();
      seen.ticks = progress !== undefined && progress === seen.progress ? seen.ticks + 1 : 0;
      seen.progress = progress;
    }
    if (this.watched.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
