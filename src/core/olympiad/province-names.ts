const PRINTABLE_ASCII = /^[ -~]*$/;
const NEEDS_FOLDING = /[^ -_a-~]| {2}/;
// Normalising is quadratic in a run of combining marks; Unicode's remedy is a joiner after every thirty.
const THIRTY_MARKS = /[\p{M}\uff9e\uff9f]{30}/gu;
const GRAPHEME_JOINER = '\u034f';
/** One character can be normalised to eighteen. A name that would grow by more than this is only put in lower case. */
const MOST_ADDED = 100;
// Turkish dotless i is a letter of its own, which a trip through upper case would turn into i.
const WITHOUT_DOTLESS_I = /[^ı]+/g;
/** Soft hyphens, zero-width spaces and joiners, and direction marks, which text picks up from web pages. */
export const INVISIBLE = /[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]/g;

/** A name trimmed, NFKC-normalised and case-folded. */
export function foldCase(name: string): string {
  const trimmed = name.trim();
  if (PRINTABLE_ASCII.test(trimmed)) return trimmed.toLowerCase();
  const joined = trimmed.replace(THIRTY_MARKS, `$&${GRAPHEME_JOINER}`);
  const spelledOut = joined.normalize('NFKC');
  if (spelledOut.length > joined.length + MOST_ADDED) return joined.toLowerCase();
  return spelledOut
    .toLowerCase()
    .replace(WITHOUT_DOTLESS_I, (part) => part.toUpperCase().toLowerCase())
    .replaceAll('ς', 'σ')
    .normalize('NFKC');
}

/**
 * The form in which two spellings of one province are equal. Besides case, it drops what a reader would not notice:
 * invisible marks, runs of spaces, the kind of apostrophe or dash, and the dots of ё.
 */
export function foldName(name: string): string {
  if (!NEEDS_FOLDING.test(name)) return name.trim().toLowerCase();
  return foldCase(name.replace(INVISIBLE, '').replace(/[`´ʹʻʼ‘’‛′]/g, "'"))
    .replace(/[‐-―−]/g, '-')
    .replaceAll('ё', 'е')
    .replace(/\s+/g, ' ');
}

export function isBlank(name: string): boolean {
  return name.replace(INVISIBLE, '').trim() === '';
}

/** The province, from 0, that a folded name such as "7" stands for, if it is one of 1 to `provinceCount`. */
export function provinceInDigits(folded: string, provinceCount: number): number | undefined {
  return /^[1-9]\d*$/.test(folded) && Number(folded) <= provinceCount ? Number(folded) - 1 : undefined;
}
