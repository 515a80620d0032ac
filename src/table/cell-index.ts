/** Drawn anew for each process, so that nobody can prepare cells that collide. */
const SEED = Math.floor(Math.random() * 2 ** 32) | 0;

/** A slot holds a hash, one more than its cell's number, and where in `kept` the cell starts and ends. */
const [NUMBER, START, END, SLOT] = [1, 2, 3, 4];

/** Numbers distinct cells from 0, as they first come. It is a hash table of code units, so no cell has to become a string. */
export class CellIndex {
  private count = 0;
  private slots = new Int32Array(4 * SLOT);
  /** The distinct cells, end to end. */
  private kept = new Uint16Array(32);
  private keptLength = 0;

  /** The number of the cell that these code units spell. */
  numberOf(units: Uint16Array, start: number, end: number): number {
    const { slots } = this;
    const hash = hashOf(units, start, end);
    const mask = slots.length - SLOT;
    let slot = hash & mask;
    for (; slots[slot + NUMBER] !== 0; slot = (slot + SLOT) & mask)
      if (slots[slot] === hash && this.holds(slot, units, start, end)) return slots[slot + NUMBER] - 1;

    slots[slot] = hash;
    slots[slot + NUMBER] = ++this.count;
    slots[slot + START] = this.keptLength;
    slots[slot + END] = this.keep(units, start, end);
    if (2 * SLOT * this.count > slots.length) this.grow();
    return this.count - 1;
  }

  private holds(slot: number, units: Uint16Array, start: number, end: number): boolean {
    const { slots, kept } = this;
    const shift = slots[slot + START] - start;
    if (slots[slot + END] !== end + shift) return false;
    for (let at = start; at < end; at++) if (kept[at + shift] !== units[at]) return false;
    return true;
  }

  /** Returns where the copy ends. */
  private keep(units: Uint16Array, start: number, end: number): number {
    const needed = this.keptLength + end - start;
    if (needed > this.kept.length) {
      const larger = new Uint16Array(2 * needed);
      larger.set(this.kept);
      this.kept = larger;
    }
    for (let at = start, to = this.keptLength; at < end; at++) this.kept[to++] = units[at];
    return (this.keptLength = needed);
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(4 * old.length));
    const mask = slots.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + NUMBER] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + NUMBER] !== 0) slot = (slot + SLOT) & mask;
      for (let part = 0; part < SLOT; part++) slots[slot + part] = old[from + part];
    }
  }
}

function hashOf(units: Uint16Array, start: number, end: number): number {
  let hash = SEED;
  for (let at = start; at < end; at++) {
    hash = Math.imul(hash ^ units[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
