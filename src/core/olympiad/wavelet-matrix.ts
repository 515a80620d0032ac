/**
 * A fixed sequence of integers that can narrow any stretch of itself by one bit of the values in O(1).
 * Each row holds one bit of every value, highest bit first; the next row lists the zeros before the ones.
 * Built in O(length * depth) time, and takes two bits for each value in each row.
 */
export class WaveletMatrix {
  private readonly rows: { bits: Int32Array; onesBefore: Int32Array; zeros: number }[] = [];

  /** Only the lowest `depth` bits of each value count. */
  constructor(values: Int32Array, depth: number) {
    const order = values.slice();
    const ones = new Int32Array(values.length);
    for (let bit = depth - 1; bit >= 0; bit--) {
      const bits = new Int32Array((values.length >>> 5) + 1);
      let zeros = 0;
      for (let index = 0; index < order.length; index++) {
        const value = order[index];
        if ((value >>> bit) & 1) {
          bits[index >>> 5] |= 1 << index;
          ones[index - zeros] = value;
        } else {
          order[zeros++] = value;
        }
      }
      order.set(ones.subarray(0, order.length - zeros), zeros);

      const onesBefore = new Int32Array(bits.length);
      for (let word = 1; word < bits.length; word++) {
        onesBefore[word] = onesBefore[word - 1] + countBits(bits[word - 1]);
      }
      this.rows.push({ bits, onesBefore, zeros });
    }
  }

  /** Where a position of this row falls in the next, among the values whose bit is 0. */
  amongZeros(row: number, position: number): number {
    const { bits, onesBefore } = this.rows[row];
    const word = position >>> 5;
    return position - onesBefore[word] - countBits(bits[word] & ~(-1 << position));
  }

  /** The same among the values whose bit is 1. */
  amongOnes(row: number, position: number): number {
    return this.rows[row].zeros + position - this.amongZeros(row, position);
  }
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
