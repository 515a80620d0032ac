/** How many entries of an ascending list are less than `value`. O(log length). */
export function countBelow(ascending: Float64Array | Int32Array, value: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;

/** The indexes of the values from least to greatest, by a radix sort of their bits. O(length). */
export function sortedIndexes(values: readonly number[]): Int32Array {
  // Doubles sort as their bits do, once a negative one has all of them flipped and any other its sign.
  const double = new DataView(new ArrayBuffer(8));
  const [low, high] = [new Int32Array(values.length), new Int32Array(values.length)];
  let [indexes, next] = [new Int32Array(values.length), new Int32Array(values.length)];
  for (let index = 0; index < values.length; index++) {
    double.setFloat64(0, values[index]);
    const sign = double.getInt32(0) >> 31;
    high[index] = double.getInt32(0) ^ (sign | 0x80000000);
    low[index] = double.getInt32(4) ^ sign;
    indexes[index] = index;
  }

  const starts = new Int32Array(DIGIT_MASK + 2);
  for (const words of [low, high]) {
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      starts.fill(0);
      for (let index = 0; index < words.length; index++)
        starts[((words[index] >>> shift) & DIGIT_MASK) + 1]++;
      for (let digit = 1; digit < starts.length; digit++) starts[digit] += starts[digit - 1];
      for (let at = 0; at < words.length; at++)
        next[starts[(words[indexes[at]] >>> shift) & DIGIT_MASK]++] = indexes[at];
      [indexes, next] = [next, indexes];
    }
  }
  return indexes;
}
