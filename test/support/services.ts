import { InputError } from '../../src/input/issues';
import type { Answer } from '../../src/services/answer';
import { createServices } from '../../src/services/services';

export const { draft, rps, olympiad } = createServices();

/** The error that a call refuses its input with. */
export function refusal(call: () => unknown): InputError {
  try {
    call();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('The input was accepted.');
}

/** Each issue as "CODE line:column". */
export const positionsOf = (call: () => unknown) =>
  refusal(call).issues.map(({ code, line, column }) => `${code} ${line}${column ? `:${column}` : ''}`);

export const noticesOf = (answer: Answer, code: string) =>
  answer.noticePage({}).filter((notice) => notice.code === code);
