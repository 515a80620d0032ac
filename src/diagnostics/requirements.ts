import type { Fault, Issue, IssueCode, Position } from './issues';
import { GRAPHQL_WORDING, type Path, say, type Sentence, word } from './wording';

/** What to do about a fault. */
export interface Advice {
  readonly advice?: Sentence;
  /** The argument that the advice names. */
  readonly path?: Path;
  /** The cells that the filter which it names would leave out. */
  readonly leaveOut?: readonly string[];
}

/** A rule that a value fails to meet, wherever the value came from. */
export interface Requirement extends Advice {
  readonly code: IssueCode;
  /** Completes "… must be". */
  readonly required: string;
}

function unmet(subject: Sentence, { required, advice }: Requirement, got: string | number): Sentence {
  return (wording) =>
    `${say(subject, wording)} must be ${required}, got ${got}.${advice ? ` ${say(advice, wording)}` : ''}`;
}

/** Says that a value in a text fails a requirement. */
export function valueFault(
  at: Position,
  subject: string,
  requirement: Requirement,
  got: string | number,
): Fault {
  const { code, path, leaveOut } = requirement;
  return { code, at, text: unmet(subject, requirement, got), path, leaveOut };
}

/** The same for an argument. */
export function argumentFault(
  path: Path,
  requirement: Requirement,
  got: string | number,
  subject: Sentence = (wording) => wording.argument(path),
): Fault {
  return { code: requirement.code, text: unmet(subject, requirement, got), path };
}

/** The same in the API's words, for an argument that the command does not have. */
export function argumentIssue(path: Path, requirement: Requirement, got: string | number): Issue {
  const { code, text } = argumentFault(path, requirement, got);
  return { code, ...word(text, GRAPHQL_WORDING), path };
}
