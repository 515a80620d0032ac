import type { Issue, IssueCode, Path } from './issues';
import { say, type Sentence, word, type Wording } from './wording';

/** A rule that a value fails to meet, wherever the value came from. */
export interface Requirement {
  readonly code: IssueCode;
  /** Completes "… must be". */
  readonly required: string;
  readonly advice?: Sentence;
  /** The argument that the advice names. */
  readonly path?: Path;
}

export function unmet(subject: Sentence, { required, advice }: Requirement, got: string | number): Sentence {
  return (wording) =>
    `${say(subject, wording)} must be ${required}, got ${got}.${advice ? ` ${say(advice, wording)}` : ''}`;
}

export function argumentIssue(
  wording: Wording,
  path: Path,
  requirement: Requirement,
  got: string | number,
  subject: Sentence = (each) => each.argument(path),
): Issue {
  return { code: requirement.code, ...word(unmet(subject, requirement, got), wording), path };
}
