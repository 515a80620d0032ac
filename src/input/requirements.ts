import type { Issue, IssueCode, Path, Position } from './issues';
import { quote, shorten } from './phrases';
import type { Wording } from './wording';

/** A rule that a value fails to meet, wherever the value came from. */
export interface Requirement {
  readonly code: IssueCode;
  /** Completes "… must be". */
  readonly required: string;
  readonly advice?: string;
}

function sentence(subject: string, { required, advice }: Requirement, got: string | number): string {
  return `${subject} must be ${required}, got ${got}.${advice ? ` ${advice}` : ''}`;
}

export function argumentIssue(
  wording: Wording,
  path: Path,
  requirement: Requirement,
  got: string | number,
  subject: string = wording.argument(path),
): Issue {
  return { code: requirement.code, message: sentence(subject, requirement, got), path };
}

export function textIssue(code: IssueCode, { line, column, header }: Position, text: string): Issue {
  const where = `Line ${line}${column ? `, column ${column}` : ''}${header ? ` (${quote(header)})` : ''}`;
  return { code, message: `${where}: ${text}`, line, column, header: header ? shorten(header) : undefined };
}

export function valueIssue(
  position: Position,
  subject: string,
  requirement: Requirement,
  got: string | number,
): Issue {
  return textIssue(requirement.code, position, sentence(subject, requirement, got));
}
