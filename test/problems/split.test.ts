import fc from 'fast-check';
import Papa from 'papaparse';
import { NumberColumn } from '../../src/table/numbers';
import { forEachRow } from '../../src/table/parse/split';
import { seeded } from '../support/random';

function split(text: string, delimiter = ',') {
  const rows = [];
  const badQuote = forEachRow(text, delimiter, ({ line, cells }) => rows.push({ line, cells }) > 0);
  return { rows, badQuote };
}

test('whatever Papa Parse writes is split into the same cells', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ,;\t|"\n'), maxLength: 5 });
  const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { maxLength: 4 });
  fc.assert(
    fc.property(table, fc.constantFrom(...',;\t|'), fc.boolean(), (cells, delimiter, quotes) => {
      const { rows, badQuote } = split(Papa.unparse(cells, { delimiter, quotes, newline: '\n' }), delimiter);
      const expected = cells.map((row) => row.map((each) => each.trim())).filter((row) => row.some(Boolean));
      expect([rows.map((row) => row.cells), badQuote]).toEqual([expected, undefined]);
    }),
    seeded(5000),
  );
});

test('a row is numbered by its first line, and spaces may stand around quotes', () => {
  expect(split('a, "b\nc" ,6\'7"\n\n="1-2",d\n').rows).toEqual([
    { line: 1, cells: ['a', 'b\nc', '6\'7"'] },
    { line: 4, cells: ['1-2', 'd'] },
  ]);
});

test('a line break inside quotes is read the same with a carriage return before it', () => {
  expect(split('a,"b\r\nc"\r\n"d"\r\n').rows).toEqual([
    { line: 1, cells: ['a', 'b\nc'] },
    { line: 3, cells: ['d'] },
  ]);
});

test('a cell loses just the characters that `trim` takes off', () => {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const padded = characters.filter((each) => !'\n,"'.includes(each)).map((each) => `${each}x${each}`);
  expect(split(padded.join()).rows[0].cells.join()).toBe(padded.map((cell) => cell.trim()).join());
});

test.each(['"open\nz\n', '"closed" early,z\n'])('a bad quote ends the text at its cell: %j', (rest) => {
  expect(split(`a\n"b\nc",${rest}`).badQuote).toEqual({ line: 3, column: 2 });
});

test('digits with one or two decimals are read as JavaScript reads them, under either mark', () => {
  const column = new NumberColumn(undefined, 'any', [], ';');
  fc.assert(
    fc.property(fc.stringMatching(/^\d{1,18}([.,]\d{1,2})?$/, { size: 'medium' }), (cell) => {
      expect(column.read(cell)).toBe(Number(cell.replace(',', '.')));
    }),
    seeded(10_000),
  );
  for (const cell of ['', '.', '1..2', '1.,2', '1.a']) expect(column.read(cell)).toHaveProperty('code');
});
