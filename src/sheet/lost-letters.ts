import type { Requirement } from '../input/requirements';

/** What a wrong encoding leaves in place of letters: the replacement character, or question marks. */
const LOST = /\ufffd|\?{3}|(?:^|\s)\?\?(?:$|\s\?)/;

export const LOST_LETTERS: Requirement = {
  code: 'UNREADABLE_TEXT',
  required: 'readable',
  advice: 'Letters were lost to a wrong encoding: save the file as CSV UTF-8.',
};

/** Different names become one once their letters are lost, so such a name must not be compared. */
export function hasLostLetters(name: string): boolean {
  return LOST.test(name);
}
