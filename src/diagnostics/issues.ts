import type { InputIssueCode } from './codes';
import type { Path } from './paths';
import { counted } from './phrases';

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

/** A way to settle an issue. */
export interface Choice {
  readonly summary: string;
  /** To send in place of the caller's own. Each is a whole value, but `join` lacks its text. Null drops one. */
  readonly arguments: Readonly<Record<string, unknown>>;
}

/** One thing that is wrong with the input, or a question about it. */
export interface Issue extends Partial<Position> {
  readonly code: InputIssueCode;
  /** For a developer, in the API's terms. */
  readonly message: string;
  /** The same for an end user. */
  readonly summary: string;
  readonly path?: Path;
  readonly choices?: readonly Choice[];
  /** The values of the one group that a question is about. */
  readonly group?: readonly string[];
  readonly candidates?: readonly ColumnCandidate[];
  /** The cells of that column whose rows may not belong. */
  readonly leaveOut?: readonly string[];
}

/** Input that breaks the rules or leaves questions open: the first issues, and how many there are in all. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly issues: readonly Issue[],
    readonly issueCount: number = issues.length,
    readonly columns?: readonly ColumnOutline[],
  ) {
    super(
      (issues.at(0)?.message ?? '') +
        (issueCount > 1 ? ` (And ${counted(issueCount - 1, 'more problem')}.)` : ''),
    );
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

  addFirst(describe: () => Issue): void {
    this.count++;
    if (this.first.unshift(describe) > MOST_REPORTED) this.first.pop();
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  throwIfAny(): void {
    if (!this.isEmpty) throw this.toError();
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
