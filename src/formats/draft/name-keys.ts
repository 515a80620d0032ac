import { dropAccents, foldName } from '../../input/folding';

const SUFFIX = /^(?:jr|sr|ii|iii|iv)$/;
const SPACE_BETWEEN_INITIALS = /(?<=(?:^| )\p{L}) (?=\p{L}(?: |$))/gu;

/**
 * The forms in which a player's name may equal another: without case, accents or full stops, and with the family name
 * last. A hyphen gives two forms, since others write a space or nothing for it. Nothing looser: a wrong match is worse than none.
 */
export function nameKeys(name: string): string[] {
  const plain = dropAccents(foldName(name)).replaceAll('.', ' ');
  const key = plain.includes(',') ? givenNameFirst(plain) : plain;
  const forms = key.includes('-') ? [key.replaceAll('-', ' '), key.replaceAll('-', '')] : [key];
  return forms
    .map((form) => form.replace(/ +/g, ' ').trim().replace(SPACE_BETWEEN_INITIALS, ''))
    .filter(Boolean);
}

function givenNameFirst(name: string): string {
  const parts = name.split(',').map((part) => part.trim());
  const suffixes = parts.slice(1).filter((part) => SUFFIX.test(part));
  const names = parts.filter((part, index) => index === 0 || !SUFFIX.test(part));
  return [...(names.length === 2 ? names.reverse() : names), ...suffixes].join(' ');
}
