import type { InputNoticeCode, Notice } from '../input/notices';
import { type Page, pageOf } from './paging';

export interface NoticePage extends Page {
  readonly code?: InputNoticeCode | null;
}

/** What the three results have in common. */
export abstract class Answer {
  #noticesByCode?: Map<InputNoticeCode, readonly Notice[]>;
  #contestOutput?: string;

  constructor(private readonly allNotices: readonly Notice[]) {}

  get contestOutput(): string {
    return (this.#contestOutput ??= this.writeContestOutput());
  }

  noticePage({ code, ...page }: NoticePage): Notice[] {
    if (code == null) return pageOf(this.allNotices, page);
    this.#noticesByCode ??= new Map();
    const notices = this.#noticesByCode.get(code) ?? this.allNotices.filter((notice) => notice.code === code);
    this.#noticesByCode.set(code, notices);
    return pageOf(notices, page);
  }

  protected abstract writeContestOutput(): string;
}
