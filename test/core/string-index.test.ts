import fc from 'fast-check';
import { StringIndex } from '../../src/core/olympiad/string-index';
import { seeded } from '../support/random';

test('strings are numbered in the order in which they first come', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 2 }), { maxLength: 300, size: 'max' }), (strings) => {
      const index = new StringIndex();
      const distinct = [...new Set(strings)];
      expect(strings.map((each) => index.add(each))).toEqual(strings.map((each) => distinct.indexOf(each)));
      expect(distinct.map((each) => index.find(each))).toEqual([...distinct.keys()]);
      expect(index.find('absent')).toBeUndefined();
    }),
    seeded(200),
  );
});

test('so many strings that some share a hash stay apart', () => {
  const index = new StringIndex();
  for (let at = 0; at < 400_000; at++) index.add(`Land ${at}`);
  expect(index.strings.length).toBe(400_000);
});
