import { Issues } from './issues';
import type { Limit } from './limits';
import type { InputNoticeCode, Notice } from './notices';
import type { Wording } from './wording';

/** The reading of one input: its terms, and what has been found in it so far. */
export class Reading {
  readonly issues = new Issues();
  readonly notices: Notice[] = [];

  /** @param limit The most players, rounds or participants. */
  constructor(
    readonly wording: Wording,
    readonly limit: Limit,
  ) {}

  notice(code: InputNoticeCode, line: number | null, message: string): void {
    this.notices.push({ code, message, line });
  }
}
