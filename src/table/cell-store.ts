import { isSpace } from '../diagnostics/spaces';

/** With its separator. Room for such cells is made at once, since growing it costs more than leaving some unused. */
const USUAL_CELL_LENGTH = 4;
const [ZERO, POINT, COMMA] = Array.from('0.,', (mark) => mark.charCodeAt(0));

/**
 * The cells of a text, each kept as its place there. A string is made when a cell is read, so a column that nobody reads
 * costs next to nothing, and the garbage collector has no millions of small strings to move.
 */
export class CellStore {
  /** Lower it to drop the last cells. */
  length = 0;
  /** The text's UTF-16 code units, for splitting it and for reading cells without making strings. */
  readonly units: Uint16Array;
  /** A start and an end for each cell. A negative start stands for an index into `rewritten`. */
  private bounds: Int32Array;
  private readonly rewritten: string[] = [];
  /** How each of those was written, if that was with a text guard. */
  private readonly guards: (string | undefined)[] = [];

  constructor(private readonly text: string) {
    this.units = unitsOf(text);
    this.bounds = new Int32Array(16 + 2 * Math.floor(text.length / USUAL_CELL_LENGTH));
  }

  at(index: number): string {
    const start = this.bounds[2 * index];
    return start < 0 ? this.rewritten[~start] : this.text.slice(start, this.bounds[2 * index + 1]);
  }

  /** A cell's first code unit. 0 if it is empty. */
  initialAt(index: number): number {
    const start = this.bounds[2 * index];
    if (start < 0) return this.rewritten[~start].charCodeAt(0);
    return start < this.bounds[2 * index + 1] ? this.units[start] : 0;
  }

  looseHashAt(index: number, seed: number): number {
    const start = this.bounds[2 * index];
    const units = start < 0 ? unitsOf(this.rewritten[~start]) : this.units;
    const end = start < 0 ? units.length : this.bounds[2 * index + 1];
    let hash = seed;
    // The two cases of a Latin, Greek or Cyrillic letter agree in their last five bits, which a space has none of.
    for (let at = Math.max(start, 0); at < end; at++) {
      const bits = units[at] & 31;
      if (bits !== 0) hash = Math.imul(hash ^ bits ^ (hash >>> 15), 0x9e3779b1);
    }
    return hash;
  }

  simpleNumberAt(index: number): number {
    const { units } = this;
    const [start, end] = [this.bounds[2 * index], this.bounds[2 * index + 1]];
    // Up to 15 digits are exact, and so is their quotient by a power of ten, once rounded.
    if (start < 0 || start === end || end - start > 15) return NaN;
    let digits = 0;
    let divisor = 1;
    for (let at = start; at < end; at++) {
      const digit = units[at] - ZERO;
      const decimals = end - 1 - at;
      if (digit >= 0 && digit <= 9) digits = 10 * digits + digit;
      else if (divisor > 1 || decimals < 1 || decimals > 2 || (units[at] !== POINT && units[at] !== COMMA))
        return NaN;
      else divisor = decimals === 1 ? 10 : 100;
    }
    return digits / divisor;
  }

  guardAt(index: number): string | undefined {
    const start = this.bounds[2 * index];
    return start < 0 ? this.guards[~start] : undefined;
  }

  /** Whether any cell from this one on is filled. */
  isFilledFrom(first: number): boolean {
    for (let at = 2 * first; at < 2 * this.length; at += 2)
      if (this.bounds[at] < this.bounds[at + 1]) return true;
    return false;
  }

  /** Adds a part of the text, trimmed. */
  addSlice(from: number, to: number): void {
    let [start, end] = [from, to];
    while (start < end && isSpace(this.units[start])) start++;
    while (start < end && isSpace(this.units[end - 1])) end--;
    this.push(start, end);
  }

  /** Adds a cell that is written otherwise in the text. */
  add(cell: string, guard?: string): void {
    if (cell !== '' && guard) this.guards[this.rewritten.length] = guard;
    if (cell === '') this.push(0, 0);
    else this.push(~(this.rewritten.push(cell) - 1), 0);
  }

  private push(start: number, end: number): void {
    const at = 2 * this.length++;
    if (at === this.bounds.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.bounds);
      this.bounds = larger;
    }
    this.bounds[at] = start;
    this.bounds[at + 1] = end;
  }
}

function unitsOf(text: string): Uint16Array {
  // A browser has no Buffer, which copies three times as fast.
  if (typeof Buffer === 'undefined') return new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
  const { buffer, byteOffset } = Buffer.from(text, 'utf16le');
  return new Uint16Array(buffer, byteOffset, text.length);
}
