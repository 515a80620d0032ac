import type { ReactNode } from 'react';
import { Pager } from '../common/Pager';
import type { NoticeFragment } from '../generated/graphql';
import { Notices } from './Notices';

export const SKIPPED_PAGE_SIZE = 100;

interface Props {
  answer: { readonly skipped: readonly NoticeFragment[]; readonly skippedCount: number };
  offset: number;
  onPage: (offset: number) => void;
}

/** Every row that was left out, a page at a time. */
export function Skipped({ answer, offset, onPage }: Props): ReactNode {
  return (
    <Notices label="Skipped rows" notices={answer.skipped}>
      <Pager
        label="skipped rows"
        offset={offset}
        size={SKIPPED_PAGE_SIZE}
        total={answer.skippedCount}
        onChange={onPage}
      />
    </Notices>
  );
}
