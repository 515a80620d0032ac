import type { Answer } from '../../services/answer';

/** An answer, and the ways to show it besides its contest output. */
export interface Report {
  readonly answer: Answer;
  /** For a person. */
  table(): string;
  /** For a program, under the schema's field names. */
  json(): object;
}

/** `FIRST_ROUND` as "first round". */
export function inWords(name: string): string {
  return name.toLowerCase().replaceAll('_', ' ');
}
