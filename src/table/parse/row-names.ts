import type { Row } from '../rows';

const WHOLE = /^\d+$/;
const NUMBERING = /^(?:[#№]|no?\.?|id|index|rank|place|pos(?:ition)?|round|место|номер)$/i;

/** Whether the header is one cell short because each row starts with its own number, as R writes a table. */
export function hasRowNames(header: Row, rows: readonly Row[], delimiter: string, text: string): boolean {
  const width = header.width + 1;
  if (rows.length === 0 || !rows.every((row) => row.width === width && WHOLE.test(row.cell(0)))) return false;

  const isQuoted = /^"\d+"/m.test(text);
  const isNumbered = isQuoted
    ? new Set(rows.map((row) => row.cell(0))).size === rows.length
    : rows.every((row, index) => Number(row.cell(0)) === index + 1);
  // Three other things give every row one more cell: a separator that ends each line, an unquoted decimal comma, and a
  // last column with no header.
  const hasLastCell = rows.some((row) => row.cell(width - 1) !== '');
  const mayBeDecimals =
    delimiter === ',' &&
    !isQuoted &&
    rows.every((row) => WHOLE.test(row.cell(width - 2)) && WHOLE.test(row.cell(width - 1)));
  const isFirstNamed = NUMBERING.test(header.cells[0]) && !WHOLE.test(rows[0].cells[1]);
  return isNumbered && hasLastCell && !mayBeDecimals && !isFirstNamed && header.cells[0] !== '';
}
