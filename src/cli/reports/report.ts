import type { Notice } from '../../diagnostics/notices';
import type { Answer } from '../../services/answer';

/** An answer, and the ways to show it besides its contest output. */
export interface Report {
  readonly answer: Answer;
  /** Those of its groups. */
  readonly moreNotices?: readonly Notice[];
  /** For a person, in pieces. */
  table(): Iterable<string>;
  /** For a program, under the schema's field names. */
  json(): object;
}
