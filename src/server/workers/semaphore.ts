/** Lets a fixed number of tasks in at once, and the rest in order of arrival. */
export class Semaphore {
  private readonly queue = new Set<() => void>();
  private holders = 0;

  constructor(
    private readonly capacity: number,
    private readonly longestQueue: number,
  ) {}

  get running(): number {
    return this.holders;
  }

  get waiting(): number {
    return this.queue.size;
  }

  get isFull(): boolean {
    return this.holders === this.capacity && this.queue.size >= this.longestQueue;
  }

  /** Resolves to true once acquired, and must then be matched by `release`; to false if a signal fires first. */
  acquire(signals: readonly AbortSignal[]): Promise<boolean> {
    if (signals.some(({ aborted }) => aborted)) return Promise.resolve(false);
    if (this.holders < this.capacity) {
      this.holders++;
      return Promise.resolve(true);
    }
    return new Promise((resolve) => {
      const admit = (): void => {
        resolve(true);
      };
      this.queue.add(admit);
      for (const signal of signals) {
        signal.addEventListener('abort', () => {
          if (this.queue.delete(admit)) resolve(false);
        });
      }
    });
  }

  release(): void {
    const next = this.queue.values().next();
    if (next.done) {
      this.holders--;
    } else {
      this.queue.delete(next.value);
      next.value();
    }
  }
}
