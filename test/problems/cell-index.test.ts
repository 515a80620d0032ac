import fc from 'fast-check';
import { CellIndex } from '../../src/table/cell-index';
import { forEachRow } from '../../src/table/parse/split';
import { Row } from '../../src/table/rows';
import { seeded } from '../support/random';

function numbersOf(text: string, column: number): number[] {
  const index = new CellIndex();
  const numbers = [];
  forEachRow(text, ',', (row) => numbers.push(row.numberIn(index, column)) > 0);
  return numbers;
}

test('cells are numbered in the order in which they first come', () => {
  const cell = fc.string({ maxLength: 3, unit: fc.constantFrom('a', 'b', 'š', '𝒶', '\ud800') });
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 300, size: 'max' }), (cells) => {
      const distinct = [...new Set(cells)];
      expect(numbersOf(cells.map((each) => `x,${each}`).join('\n'), 1)).toEqual(
        cells.map((each) => distinct.indexOf(each)),
      );
    }),
    seeded(200),
  );
});

test('a cell has one number however it is written, and in whichever row', () => {
  expect(numbersOf('x,a\nx, a \nx,"a"\nx,="a"\nx,b\nx,\nx\nx,""', 1)).toEqual([0, 0, 0, 0, 1, 2, 2, 2]);
  const index = new CellIndex();
  expect(['a', 'b', 'a'].map((cell) => Row.of(1, [cell]).numberIn(index, 0))).toEqual([0, 1, 0]);
});

test('so many cells that some share a hash stay apart', () => {
  const text = Array.from({ length: 400_000 }, (_, at) => String(at ** 2)).join('\n');
  expect(numbersOf(text, 0).at(-1)).toBe(399_999);
});
