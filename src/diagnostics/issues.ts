import { counted } from './phrases';
import type { Path, Sentence, Worded } from './wording';

export const ISSUE_CODES = [
  'OUT_OF_RANGE',
  'MISSING_VALUE',
  'UNREADABLE_VALUE',
  'AMBIGUOUS_VALUE',
  'WRONG_TYPE',
  'UNKNOWN_FIELD',
  'WRONG_COUNT',
  'WRONG_TEAM_SIZE',
  'UNKNOWN_GESTURE',
  'MIXED_GESTURES',
  'UNKNOWN_PROVINCE',
  'CONFLICTING_ARGUMENTS',
  'MISSING_COLUMN',
  'AMBIGUOUS_COLUMN',
  'MALFORMED_TABLE',
  'UNREADABLE_TEXT',
  'NOT_SUPPORTED',
] as const;
export type IssueCode = (typeof ISSUE_CODES)[number];

/** A position in the text as it was sent. Lines and columns count from 1. */
export interface Position {
  readonly line: number;
  readonly column?: number;
  readonly header?: string;
}

export interface ColumnCandidate {
  readonly column: number;
  readonly header: string;
}

/** A column of a table that was refused, so that a screen can still show every choice. */
export interface ColumnOutline {
  readonly position: number;
  readonly header: string;
  readonly role?: string;
  readonly isJoined?: true;
}

/** One thing that is wrong with the input. */
export interface Issue extends Worded, Partial<Position> {
  readonly code: IssueCode;
  readonly path?: Path;
  readonly candidates?: readonly ColumnCandidate[];
  /** The cells of that column whose rows the advice is to leave out. */
  readonly leaveOut?: readonly string[];
}

/** An issue before it is put into words. */
export interface Fault extends Pick<Issue, 'code' | 'path' | 'candidates' | 'leaveOut'> {
  readonly text: Sentence;
  /** Absent where the fault is an argument's. */
  readonly at?: Position;
}

/** Input that breaks the rules: the first issues, and how many there are in all. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly issues: readonly Issue[],
    readonly issueCount: number = issues.length,
    readonly columns?: readonly ColumnOutline[],
  ) {
    super(issues[0].message + (issueCount > 1 ? ` (And ${counted(issueCount - 1, 'more problem')}.)` : ''));
  }
}

const MOST_REPORTED = 20;

/** Gathers all of an input's problems for one reply. Only those reported are ever put into words. */
export class Issues {
  private readonly first: (() => Issue)[] = [];
  private count = 0;
  private readonly tables: (() => ColumnOutline[])[] = [];

  addTable(outline: () => ColumnOutline[]): void {
    this.tables.push(outline);
  }

  add(describe: () => Issue): void {
    if (this.count++ < MOST_REPORTED) this.first.push(describe);
  }

  addFirst(issue: Issue): void {
    this.count++;
    if (this.first.unshift(() => issue) > MOST_REPORTED) this.first.pop();
  }

  /** Adds a problem that ends the reading, and throws everything found so far. */
  fail(issue: Issue): never {
    this.add(() => issue);
    throw this.toError();
  }

  throwIfAny(): void {
    if (this.count > 0) throw this.toError();
  }

  /** Needs at least one issue. */
  toError(): InputError {
    return new InputError(
      this.first.map((describe) => describe()),
      this.count,
      this.tables.length > 0 ? this.tables.flatMap((outline) => outline()) : undefined,
    );
  }
}
