import type { Answer } from '../../services/answer';

/** An answer, and the ways to show it besides its contest output. */
export interface Report {
  readonly answer: Answer;
  /** For a person, in pieces. */
  table(): Iterable<string>;
  /** For a program, under the schema's field names. */
  json(): object;
}
