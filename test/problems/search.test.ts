import { solve } from '../support/services';

const { allParticipants } = solve(
  'Name,Country,Score / Ada Lee Ames,South Estia,4 / "O\'Neal, Bo",Australia,3 / Li Ames,Northia,2 / A B C D E F G,Northia,1',
);

test.each([
  ['ames ada', ['Ada Lee Ames']],
  ['Ada Ames', ['Ada Lee Ames']],
  ['bo oneal', ["O'Neal, Bo"]],
  ['estia', ['Ada Lee Ames']],
  ['ames, north', ['Li Ames']],
  // Australia holds these letters, but not at the start of a word.
  ['li', ['Li Ames']],
  ['ames bo', []],
  ['f e d c b a', ['A B C D E F G']],
  ['g f e d c b a', []],
  ['a b c d e f g', ['A B C D E F G']],
])('a search for "%s" finds %j', (search, expected) => {
  expect(allParticipants.page({ search }).map(({ name }) => name)).toEqual(expected);
});
