/** How many entries of an ascending list are less than `value`. O(log length). */
export function countBelow(ascending: Float64Array, value: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

const BYTES = 8;

/** The indexes of the values from least to greatest, by a radix sort of their bytes. O(length). */
export function sortedIndexes(values: readonly number[]): Int32Array {
  // Doubles sort as their bytes do, once a negative one has all its bits flipped and any other its sign.
  const keys = new DataView(new ArrayBuffer(BYTES * values.length));
  let indexes = new Int32Array(values.length);
  for (let index = 0; index < values.length; index++) {
    const at = BYTES * index;
    keys.setFloat64(at, values[index]);
    const sign = keys.getInt32(at) >> 31;
    keys.setInt32(at, keys.getInt32(at) ^ (sign | 0x80000000));
    keys.setInt32(at + 4, keys.getInt32(at + 4) ^ sign);
    indexes[index] = index;
  }

  let next = new Int32Array(values.length);
  for (let byte = BYTES - 1; byte >= 0; byte--) {
    const starts = new Int32Array(257);
    for (let index = 0; index < values.length; index++) starts[keys.getUint8(BYTES * index + byte) + 1]++;
    for (let digit = 1; digit < starts.length; digit++) starts[digit] += starts[digit - 1];
    for (const index of indexes) next[starts[keys.getUint8(BYTES * index + byte)]++] = index;
    [indexes, next] = [next, indexes];
  }
  return indexes;
}
