import type { InputNoticeCode } from './codes';

export enum InputNoticeSeverity {
  INFO = 'INFO',
  WARNING = 'WARNING',
}

/** Something that was decided while reading the input. */
export interface Notice {
  readonly code: InputNoticeCode;
  readonly severity: InputNoticeSeverity;
  readonly message: string;
  readonly summary: string;
  readonly line: number | null;
  /** From 1. */
  readonly column: number | null;
  /** The argument that would change the decision. */
  readonly path: readonly string[] | null;
  /** The cells of that column whose rows may not belong. */
  readonly leaveOut: readonly string[] | null;
}
