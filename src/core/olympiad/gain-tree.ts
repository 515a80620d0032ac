import { USELESS } from './gains';

/** A multiset of gains, as a Fenwick tree over their levels. Every operation is O(log levels). */
export class GainTree {
  private readonly counts: Int32Array;
  private readonly sums: Float64Array;
  private readonly firstStep: number;

  /** @param values The gain at each level, positive and descending. */
  constructor(private readonly values: Float64Array) {
    this.counts = new Int32Array(values.length + 1);
    this.sums = new Float64Array(values.length + 1);
    this.firstStep = 1 << (31 - Math.clz32(values.length || 1));
  }

  /** Puts in (1) or takes out (-1) one gain. A useless one is never held. */
  change(level: number, by: 1 | -1): void {
    if (level === USELESS) return;
    const gain = by * this.values[level];
    for (let node = level + 1; node < this.counts.length; node += node & -node) {
      this.counts[node] += by;
      this.sums[node] += gain;
    }
  }

  /** The fewest gains that add up to a positive `target` or more; 0 if all of them fall short. */
  fewestToReach(target: number): number {
    let level = 0;
    let taken = 0;
    let missing = target;
    for (let step = this.firstStep; step > 0; step >>= 1) {
      const node = level + step;
      if (node < this.sums.length && this.sums[node] < missing) {
        level = node;
        taken += this.counts[node];
        missing -= this.sums[node];
      }
    }
    return level === this.values.length ? 0 : taken + Math.ceil(missing / this.values[level]);
  }
}
