/** Lets a fixed number of tasks in at once, and the rest in order of arrival. */
export class Turnstile {
  private readonly line = new Set<() => void>();
  private inside = 0;

  constructor(
    private readonly capacity: number,
    private readonly longestLine: number,
  ) {}

  get running(): number {
    return this.inside;
  }

  get waiting(): number {
    return this.line.size;
  }

  get isFull(): boolean {
    return this.inside === this.capacity && this.line.size >= this.longestLine;
  }

  /** Resolves to true once inside, and must then be matched by `leave`; to false if a signal fires first. */
  enter(signals: readonly AbortSignal[]): Promise<boolean> {
    if (signals.some(({ aborted }) => aborted)) return Promise.resolve(false);
    if (this.inside < this.capacity) {
      this.inside++;
      return Promise.resolve(true);
    }
    return new Promise((resolve) => {
      const admit = (): void => {
        resolve(true);
      };
      this.line.add(admit);
      for (const signal of signals) {
        signal.addEventListener('abort', () => {
          if (this.line.delete(admit)) resolve(false);
        });
      }
    });
  }

  leave(): void {
    const next = this.line.values().next();
    if (next.done) {
      this.inside--;
    } else {
      this.line.delete(next.value);
      next.value();
    }
  }
}
