import type { Answer, NoticePage } from '../../services/answer';
import { type Tally, texts } from '../pricing/tally';

export function contestOutputTally(answer: Answer): Tally {
  return texts([answer], ({ contestOutput }) => contestOutput);
}

export function noticesTally(answer: Answer, page: NoticePage): Tally {
  const notices = answer.noticePage(page);
  return { count: notices.length, fields: { message: () => texts(notices, ({ message }) => message) } };
}
