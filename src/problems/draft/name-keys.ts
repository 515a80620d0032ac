import { dropAccents, foldName, givenNameFirst, SUFFIX } from '../../diagnostics/folding';

const SPACE_BETWEEN_INITIALS = /(?<=(?:^| )\p{L}) (?=\p{L}(?: |$))/gu;

/**
 * The forms in which a player's name may equal another: without case, accents, apostrophes or full stops, and with the
 * family name last. A hyphen gives two forms, since others write a space or nothing for it.
 * Nothing looser: a wrong match is worse than none.
 */
export function nameKeys(name: string): string[] {
  const key = givenNameFirst(dropAccents(foldName(name)).replaceAll('.', ' ').replaceAll("'", ''));
  const forms = key.includes('-') ? [key.replaceAll('-', ' '), key.replaceAll('-', '')] : [key];
  return forms
    .map((form) => form.replace(/ +/g, ' ').trim().replace(SPACE_BETWEEN_INITIALS, ''))
    .filter(Boolean);
}

/** A key without its Jr. or III. Such names come near each other, and may be a father's and a son's. */
export function withoutSuffix(key: string): string {
  const space = key.lastIndexOf(' ');
  return space > 0 && SUFFIX.test(key.slice(space + 1)) ? key.slice(0, space) : key;
}
