const LETTERS = 26;
const A = 'A'.charCodeAt(0);

/** Both count from 0. */
export interface Address {
  readonly row: number;
  readonly column: number;
}

/** `C7` as row 6 and column 2. */
export function parseAddress(reference: string): Address {
  let [at, column] = [0, 0];
  for (; reference.charCodeAt(at) >= A; at++) column = LETTERS * column + reference.charCodeAt(at) - A + 1;
  const row = Number(reference.slice(at));
  if (at === 0 || !Number.isInteger(row) || row < 1) throw new Error(`${reference} is no cell.`);
  return { row: row - 1, column: column - 1 };
}

export function writeAddress({ row, column }: Address): string {
  let letters = '';
  for (let rest = column; rest >= 0; rest = Math.floor(rest / LETTERS) - 1)
    letters = String.fromCharCode(A + (rest % LETTERS)) + letters;
  return `${letters}${row + 1}`;
}
