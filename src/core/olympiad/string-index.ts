/** Drawn anew for each process, so that nobody can prepare strings that collide. */
const SEED = Math.floor(Math.random() * 2 ** 32);

/**
 * Numbers distinct strings from 0, in the order in which they are added.
 * A `Map` takes several times as long over strings that were just cut from a text.
 */
export class StringIndex {
  readonly strings: string[] = [];
  /** An open-addressed table of pairs: a hash, and one more than its string's number. */
  private slots = new Int32Array(32);

  find(text: string): number | undefined {
    const number = this.slots[this.slotOf(text, hashOf(text)) + 1];
    return number === 0 ? undefined : number - 1;
  }

  /** The string's number, which is a new one if the string is. */
  add(text: string): number {
    if (4 * this.strings.length >= this.slots.length) this.grow();
    const hash = hashOf(text);
    const slot = this.slotOf(text, hash);
    this.slots[slot] = hash;
    return (this.slots[slot + 1] ||= this.strings.push(text)) - 1;
  }

  /** Where the string is, or else the empty slot where it belongs. */
  private slotOf(text: string, hash: number): number {
    const { slots, strings } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1] !== 0 && (slots[slot] !== hash || strings[slots[slot + 1] - 1] !== text))
      slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(4 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const slot = this.slotOf(this.strings[old[from + 1] - 1], old[from]);
      this.slots[slot] = old[from];
      this.slots[slot + 1] = old[from + 1];
    }
  }
}

function hashOf(text: string): number {
  let hash = SEED | 0;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
