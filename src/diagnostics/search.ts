import { dropAccents, foldName, givenNameFirst } from './folding';

// How a search finds a name, whatever the case, accents and punctuation. The web app searches skipped rows in the same way.

/** Each word takes a pass over the names, so a search of more words finds them only in its own order. */
const MOST_WORDS = 6;
const GAPS = /[\p{P}\s]+/gu;

/** A text in the forms that are compared. */
export interface SearchKey {
  /** Without gaps, and with the family name on either side of a comma. */
  readonly letters: string;
  /** Each with a space before it. */
  readonly words: string;
}

export function searchKeyOf(text: string): SearchKey {
  const plain = dropAccents(foldName(text));
  const turned = givenNameFirst(plain);
  const words = ` ${plain}`.replace(GAPS, ' ');
  const letters = words.replaceAll(' ', '');
  return { letters: turned === plain ? letters : `${letters} ${turned.replace(GAPS, '')}`, words };
}

/**
 * Tests whether a name holds the search, or else each word of the search begins a word of the name or of its province.
 * Undefined where there is nothing to look for.
 */
export function searchFor(search: string): ((name: SearchKey, province?: SearchKey) => boolean) | undefined {
  const key = searchKeyOf(search);
  if (!key.letters.trim()) return undefined;
  const parts = key.letters.split(' ');
  const words = key.words.match(/ [^ ]+/g) ?? [];
  return (name, province) =>
    parts.some((part) => name.letters.includes(part)) ||
    (words.length <= MOST_WORDS &&
      words.every((word) => name.words.includes(word) || province?.words.includes(word)));
}
