/** Longer text is prose, not a header. */
const LONGEST_HEADER = 120;

/** Words that mark a rate or a part of the whole. A short number does too: `Day 1`, `per36`. */
const PARTIAL_WORDS = new Set(
  `pct percent percentage rate ratio rel relative share diff min minute minutes poss day task problem part off
  offensive def defensive процент доля день тур задача задание`.split(/\s+/),
);

/** A header, taken apart so that letter case, spacing and punctuation do not matter. */
export class Heading {
  /** Letters and digits alone, in lower case. */
  readonly compact: string;
  /** Its words; also those that only a capital divides, and neighbours joined (`wing span`). */
  readonly words: ReadonlySet<string>;
  readonly isPartial: boolean;

  constructor(header: string) {
    const text = header.length > LONGEST_HEADER ? '' : header.normalize('NFKC');
    const plain = wordsOf(text);
    const byCapitals = wordsOf(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
    const joined = plain.slice(1).map((word, index) => plain[index] + word);
    this.compact = plain.join('') + (text.includes('%') ? '%' : '');
    this.words = new Set([...plain, ...byCapitals, ...joined]);
    this.isPartial =
      text.includes('%') ||
      [...plain, ...byCapitals].some((word) => PARTIAL_WORDS.has(word) || /^\d{1,3}$/.test(word));
  }

  hasAny(words: readonly string[]): boolean {
    return words.some((word) => this.words.has(word));
  }
}

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll('ё', 'е')
      .match(/\p{L}+|\d+/gu) ?? []
  );
}
