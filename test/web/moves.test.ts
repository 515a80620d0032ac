import { openBrowserTab } from './browser-tab';

const { describeMove, movesBetween } = openBrowserTab();

/** Each row is a name, a province and a score, and 5 or more passes. */
function judged(rows: string) {
  const entries = rows.split(' / ').map((row, at) => {
    const [name, province, score] = row.split(',');
    return { name, province, line: at + 1, verdict: Number(score) < 5 ? 'out' : 'in' };
  });
  return { text: rows.replaceAll(' / ', '\n'), entries };
}

test.each([
  ['rows in another order', 'Al,A,9 / Bo,B,1', 'Bo,B,1 / Al,A,9', []],
  [
    'a corrected spelling and province',
    'Al,A,9 / Bo,B,1',
    'AL,A,1 / Bo,C,9',
    ['AL, A: in to out', 'Bo, C: out to in'],
  ],
  ['one of two namesakes', 'Al,A,9 / Al,A,1', 'Al,A,1 / Al,A,2', ['Al, A: in to out']],
  [
    'namesakes who cannot be told apart',
    'Al,A,9 / Al,A,1',
    'Al,A,2 / Al,A,3',
    ['Al, A: new, out', 'Al, A: gone, was in'],
  ],
  [
    'a namesake from elsewhere',
    'Li,A,9 / Li,B,1',
    'Li,C,1 / Li,B,1',
    ['Li, C: new, out', 'Li, A: gone, was in'],
  ],
  ['someone else on the same line', 'Al,A,9', 'Bo,A,1', ['Bo, A: new, out', 'Al, A: gone, was in']],
  [
    'no names, and a new row above',
    ',A,9 / ,A,1',
    ',B,1 / ,A,9 / ,A,8',
    ['The one on line 3, A: out to in', 'The one on line 1, B: new, out'],
  ],
])('who moved, with %s', (_, before, after, expected) => {
  expect(movesBetween(judged(before), judged(after)).map(describeMove)).toEqual(expected);
});
