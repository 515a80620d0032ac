/** The price list for MAX_WORK. A unit is one value read or written: about a microsecond of graphql-js. */
export const WORK = {
  // Input
  character: 0.25,
  line: 3,
  /** Starting on a root field, however little input it has. */
  root: 200,
  /** A text's first rows are searched for a header under every delimiter, so they cost a unit a character. */
  searchedCharacters: 8192,

  // Query text
  token: 3,
  /** Each field, once for every time that fragments repeat it. */
  field: 10,

  // Answer
  value: 1,
  list: 3,
  /** Dearest in memory: graphql-js spends about 200 bytes on each. */
  object: 4,
  error: 500,
  /** One player's promotions, which are searched for twice: to count and to list. */
  promotions: 6,
  /** Finding where one page of `appealAgainst` starts. */
  rivalPage: 4,
  /** Each participant, for each `afterAppeals`. */
  newPlace: 0.25,
};

/** The work of reading a string as contest text or a table. */
export function workOfText(text: string): number {
  let lines = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\n' || (character === '\r' && text[index + 1] !== '\n')) lines++;
  }
  return Math.floor(text.length * WORK.character) + lines * WORK.line;
}
