import type { Issue, IssueCode, Path, Spot } from './issues';
import { quote, shorten } from './phrases';
import type { Wording } from './wording';

/** What is wrong with a value, wherever it came from. */
export interface Fault {
  readonly code: IssueCode;
  /** Completes "… must be". */
  readonly required: string;
  readonly advice?: string;
}

function sentence(subject: string, { required, advice }: Fault, got: string | number): string {
  return `${subject} must be ${required}, got ${got}.${advice ? ` ${advice}` : ''}`;
}

export function argumentIssue(
  wording: Wording,
  path: Path,
  fault: Fault,
  got: string | number,
  subject: string = wording.argument(path),
): Issue {
  return { code: fault.code, message: sentence(subject, fault, got), path };
}

export function textIssue(code: IssueCode, { line, column, header }: Spot, text: string): Issue {
  const where = `Line ${line}${column ? `, column ${column}` : ''}${header ? ` (${quote(header)})` : ''}`;
  return { code, message: `${where}: ${text}`, line, column, header: header ? shorten(header) : undefined };
}

export function valueIssue(spot: Spot, subject: string, fault: Fault, got: string | number): Issue {
  return textIssue(fault.code, spot, sentence(subject, fault, got));
}
