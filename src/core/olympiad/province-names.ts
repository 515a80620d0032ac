const PRINTABLE_ASCII = /^[ -~]*$/;
// Normalising is quadratic in a run of combining marks; Unicode's remedy is a joiner after every thirty.
const THIRTY_MARKS = /[\p{M}\uff9e\uff9f]{30}/gu;
const GRAPHEME_JOINER = '\u034f';
// Turkish dotless i is a letter of its own, which a trip through upper case would turn into i.
const WITHOUT_DOTLESS_I = /[^ı]+/g;

/** The form in which two spellings of one province are equal: trimmed, NFKC-normalised and case-folded. */
export function foldName(name: string): string {
  const trimmed = name.trim();
  if (PRINTABLE_ASCII.test(trimmed)) return trimmed.toLowerCase();
  return trimmed
    .replace(THIRTY_MARKS, `$&${GRAPHEME_JOINER}`)
    .normalize('NFKC')
    .toLowerCase()
    .replace(WITHOUT_DOTLESS_I, (part) => part.toUpperCase().toLowerCase())
    .replaceAll('ς', 'σ')
    .normalize('NFKC');
}

/** The province, from 0, that a folded name such as "7" stands for, if it is one of 1 to `provinceCount`. */
export function provinceInDigits(folded: string, provinceCount: number): number | undefined {
  return /^[1-9]\d*$/.test(folded) && Number(folded) <= provinceCount ? Number(folded) - 1 : undefined;
}
