import { Heading } from '../../src/sheet/headers';
import { findLayout } from '../../src/sheet/parse/layout';
import { headingsOf } from '../../src/sheet/parse/two-row-header';

test('the search for a header stops after a few wide rows, and goes through thirty narrow ones', () => {
  const rowsSearched = (width: number) => {
    const scoreOf = jest.fn(() => 0);
    findLayout(`${Array(width).fill('a')}\n`.repeat(40), undefined, scoreOf);
    return scoreOf.mock.calls.length;
  };
  expect([rowsSearched(400), rowsSearched(6)]).toEqual([5, 30]);
});

test('a header that normalises into prose is not searched for words', () => {
  expect(new Heading('\ufdfa'.repeat(115)).compact).toBe('');
  expect(new Heading('\uff28eight').compact).toBe('height');
});

test('equal headers are examined once', () => {
  const headings = headingsOf([{ cells: Array(1000).fill('a'), line: 1 } as any], 1000);
  expect([headings.length, new Set(headings).size]).toEqual([1000, 1]);
});
