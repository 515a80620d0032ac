import { fixture } from '../support/files';
import { noticesOf, rps, positionsOf } from '../support/services';

const standings = (text: string, names?: string[]) =>
  rps
    .scoreText({ text, names })
    .players.map(({ name, candies }) => `${name} ${candies}`)
    .join(', ');

test('the sample log, named by its header unless names are given', () => {
  expect(standings(fixture('rps-log.tsv'))).toBe('Anna 0, Bao 1, Chidi 3');
  expect(standings(fixture('rps-log.tsv'), ['X', 'Y', 'Z'])).toBe('X 0, Y 1, Z 3');
});

test.each([
  'r,p,p\ns,s,r',
  'К;Б;Б\nН;Н;К',
  '1,4,4\n2,2,1',
  '1,1,4,4\n2,2,2,1',
  '1,4,4,7\n2,2,1,8\n1,1,1,9',
  '1,rock,paper,paper\n2,scissors,scissors,rock',
  'Game night\n\nr,p,p,,\ns,s,r,,',
])('%j has no header', (text) => {
  expect(standings(text)).toBe('Andrey 0, Boris 1, Vladimir 3');
  expect(noticesOf(rps.scoreText({ text }), 'COLUMN_CHOSEN')[0].message).toContain('as a round');
});

test.each([
  'A,B,C\n1,4,4\n2,2,1',
  '№;A;B;C\n1;1;4;4\n2;2;2;1',
  ',A,B,C\n0,1.0,4.0,4.0\n1,2.0,2.0,1.0',
  'Date,A,B,Winner seat,C,Notes\n2027-01-02,r,p,2,p,close\n2027-01-03,s,s,1,r,',
  'Finals, day two\nA;B;C\nr;p;p\ns;s;r',
])('%j has one', (text) => {
  expect(standings(text)).toBe('A 0, B 1, C 3');
});

test.each(['Rock, Paper, Scissors', 'Date:,2027-05-01,Room:,5'])(
  '%j above the header is a title',
  (title) => {
    expect(standings(`${title}\nRed,Green,Blue\nr,p,p`)).toBe('Red 0, Green 1, Blue 1');
  },
);

test('a header with no rows is an empty tournament', () => {
  expect(standings('Round,A,B,C')).toBe('A 0, B 0, C 0');
});

test.each([
  ['A,B,C\nr,x,p\n0,r,', ['UNKNOWN_GESTURE 2:2', 'UNKNOWN_GESTURE 3:1', 'MISSING_VALUE 3:3']],
  ['0,0,0\n1,2,2', ['UNKNOWN_GESTURE 1:1', 'UNKNOWN_GESTURE 1:2', 'UNKNOWN_GESTURE 1:3']],
  ['A,Rock,C\nr,p,s', ['UNKNOWN_GESTURE 1:1', 'UNKNOWN_GESTURE 1:3']],
  ['r,p\nr,p,s', ['MALFORMED_TABLE 1']],
  ['Match,A,B,C,Winner\n1,0,1,2,1\n2,0,2,1,2', ['UNKNOWN_GESTURE 2:2', 'UNKNOWN_GESTURE 3:2']],
  ['1,3,1,2\n2,3,2,1', ['UNKNOWN_GESTURE 1:2', 'UNKNOWN_GESTURE 2:2']],
  ['rock,,\nr,p,s', ['MISSING_VALUE 1:2', 'MISSING_VALUE 1:3']],
  ['rock,paper,4', ['MIXED_GESTURES 1:3']],
  ['Round,A,B\n1,1,2', ['MISSING_COLUMN 1']],
  ['A,B,C,D\n1,2,4,1\n2,2,1,1', ['AMBIGUOUS_COLUMN 1']],
])('%j is refused', (text, positions) => {
  expect(positionsOf(() => rps.scoreText({ text }))).toEqual(positions);
});
