import { InputError, type Issue } from '../../src/diagnostics/issues';
import { isQuestion, QUESTION_CODES } from '../../src/diagnostics/codes';
import type { Answer } from '../../src/services/answer';
import type { Olympiad } from '../../src/services/olympiad/olympiad';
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

/** What a call asks, which is nothing if it answers. An ordinary error is thrown. */
export function questionsOf(call: () => unknown): readonly Issue[] {
  try {
    call();
    return [];
  } catch (error) {
    if (error instanceof InputError && error.issues.every(({ code }) => isQuestion(code)))
      return error.issues;
    throw error;
  }
}

export const questionCodes = (call: () => unknown) => questionsOf(call).map(({ code }) => code);

/** The arguments of each of an issue's choices. */
export const choicesOf = ({ choices = [] }: Pick<Issue, 'choices'>): any[] =>
  choices.map((choice) => choice.arguments);

/** Each issue as "CODE line:column". */
export const positionsOf = (call: () => unknown) =>
  refusal(call).issues.map(({ code, line, column }) => `${code} ${line}${column ? `:${column}` : ''}`);

export const noticesOf = (answer: Answer, code: string) =>
  answer.noticePage({}).filter((notice) => notice.code === code);

export const warningsOf = (answer: Answer) =>
  answer.noticePage({}).filter(({ severity }) => severity === 'WARNING');

export const warningCodes = (answer: Answer) => warningsOf(answer).map(({ code }) => code);

/** Each province as "name diplomas/appeals". */
export const diplomasOf = (solved: Olympiad) =>
  solved
    .provincePage({})
    .map(({ name, diplomas, minimumAppeals }) => `${name} ${diplomas}/${minimumAppeals ?? '-'}`)
    .join(', ');

/** A table from rows separated by " / ". */
export const lines = (text: string) => text.replaceAll(' / ', '\n');

export const solve = (text: string, options = {}) => olympiad.fromText({ text: lines(text), ...options });
export const grade = (text: string, options = {}) => draft.gradeText({ text: lines(text), ...options });
export const SKIP = { skipIncompleteRows: true };
export const ACCEPT_ALL = { accept: QUESTION_CODES };
