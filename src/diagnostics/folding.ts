// The core tells provinces apart by this folding, and every other name and cell is compared in the same way.
export { foldName, INVISIBLE } from '../core/olympiad/province-names';

/** Letters whose stroke Unicode does not take apart. */
const STROKED: Readonly<Partial<Record<string, string>>> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i' };
/** Punctuation and spaces, except between two digits. */
const PUNCTUATION = /(?<!\d)[\p{P}\s]|[\p{P}\s](?!\d)/gu;

/** What may follow a family name. */
export const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/;

/** A folded name with the family name last: "ames, ada" as "ada ames". */
export function givenNameFirst(folded: string): string {
  if (!folded.includes(',')) return folded;
  const parts = folded.split(',').map((part) => part.trim());
  // A suffix may follow the given name with no comma.
  const words = parts.at(1)?.split(' ') ?? [];
  if (words.length > 1 && SUFFIX.test(words.at(-1) ?? ''))
    parts.splice(1, 1, words.slice(0, -1).join(' '), ...words.slice(-1));
  const suffixes = parts.slice(1).filter((part) => SUFFIX.test(part));
  const names = parts.filter((part, index) => index === 0 || !SUFFIX.test(part));
  return [...(names.length === 2 ? names.reverse() : names), ...suffixes].join(' ');
}

/** A folded name without its accents. Cyrillic й keeps its mark, since it is a letter of its own. */
export function dropAccents(folded: string): string {
  if (/^[ -~]*$/.test(folded)) return folded;
  return folded
    .normalize('NFD')
    .replaceAll('и\u0306', 'й')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđħı]/g, (letter) => STROKED[letter] ?? letter);
}

/** A folded name without its accents and punctuation. Names that agree in this are more often one than two. */
export function lettersOf(folded: string): string {
  return dropAccents(folded).replace(PUNCTUATION, '');
}
