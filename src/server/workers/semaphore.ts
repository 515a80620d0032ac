/** Lets a fixed number of tasks in at once, and the rest in order of arrival. */
export class Semaphore {
  private readonly queue = new Set<() => void>();
  running = 0;

  constructor(
    private readonly capacity: number,
    private readonly longestQueue: number,
  ) {}

  get waiting(): number {
    return this.queue.size;
  }

  get isFull(): boolean {
    return this.running === this.capacity && this.queue.size >= this.longestQueue;
  }

  /** Resolves to true once acquired, and must then be matched by `release`; to false if a signal fires first. */
  acquire(signals: readonly AbortSignal[]): Promise<boolean> {
    if (signals.some(({ aborted }) => aborted)) return Promise.resolve(false);
    if (this.running < this.capacity) {
      this.running++;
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
    const admit = this.queue.values().next().value;
    if (admit && this.queue.delete(admit)) admit();
    else this.running--;
  }
}
