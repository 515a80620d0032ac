import { type Finding, issueOf } from './finding';
import type { ErrorCode } from './codes';
import type { Issue, Position } from './issues';
import { dottedPath, type Path, plainPath } from './paths';
import { capitalised } from './phrases';

/** What to do about a fault. */
export interface Advice extends Pick<Finding, 'path' | 'choices' | 'leaveOut'> {
  /** Ends its sentence. */
  readonly advice?: string;
}

/** A rule that a value fails to meet, wherever the value came from. */
export interface Requirement extends Advice {
  readonly code: ErrorCode;
  /** Completes "… must be". */
  readonly required: string;
}

export const A_NAME: Requirement = { code: 'MISSING_VALUE', required: 'a name' };

function unmet(subject: string, { required, advice }: Requirement, got: string | number): string {
  return `${subject} must be ${required}, got ${got}.${advice ? ` ${advice}` : ''}`;
}

/** Says that a value in a text fails a requirement. */
export function valueFault(
  at: Position,
  subject: string,
  requirement: Requirement,
  got: string | number,
): Finding<ErrorCode> {
  return { ...requirement, at, text: unmet(subject, requirement, got) };
}

/** The same for an argument. */
export function argumentFault(
  path: Path,
  requirement: Requirement,
  got: string | number,
  subject?: string,
): Finding<ErrorCode> {
  return {
    code: requirement.code,
    path,
    text: unmet(subject ?? capitalised(plainPath(path)), requirement, got),
    message: unmet(subject ?? dottedPath(path), requirement, got),
  };
}

export function argumentIssue(path: Path, requirement: Requirement, got: string | number): Issue {
  return issueOf(argumentFault(path, requirement, got));
}
