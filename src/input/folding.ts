// The core tells provinces apart by this folding, and every other name and cell is compared in the same way.
export { foldName, INVISIBLE } from '../core/olympiad/province-names';

/** Letters whose stroke Unicode does not take apart. */
const STROKED: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i' };
/** Punctuation and spaces, except between two digits. */
const PUNCTUATION = /(?<!\d)[\p{P}\s]|[\p{P}\s](?!\d)/gu;

/** A folded name without its accents. Cyrillic й keeps its mark, since it is a letter of its own. */
export function dropAccents(folded: string): string {
  if (/^[ -~]*$/.test(folded)) return folded;
  return folded
    .normalize('NFD')
    .replaceAll('и\u0306', 'й')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđħı]/g, (letter) => STROKED[letter]);
}

/** A folded name without its accents and punctuation. Names that agree in this are more often one than two. */
export function lettersOf(folded: string): string {
  return dropAccents(folded).replace(PUNCTUATION, '');
}
