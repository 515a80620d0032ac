import type { Answer, NoticePage } from '../../services/answer';
import { type FieldTallies, texts } from '../pricing/tally';

/** The fields that all three answers have. */
export function answerFields(answer: Answer): FieldTallies {
  return {
    contestOutput: () => texts([answer], ({ contestOutput }) => contestOutput),
    notices: (page: NoticePage) => {
      const notices = answer.noticePage(page);
      return { count: notices.length, fields: { message: () => texts(notices, ({ message }) => message) } };
    },
  };
}
