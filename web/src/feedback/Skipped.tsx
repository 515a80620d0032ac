import type { ReactNode } from 'react';
import { searchFor, searchKeyOf } from '../../../src/diagnostics/search';
import { counted } from '../common/format';
import type { Paging } from '../common/useOffsets';
import type { NoticeFragment } from '../generated/graphql';
import { useTable } from '../options/table-context';
import { Notices } from './Notices';

const MOST_MATCHES = 20;

interface Props {
  answer: { readonly skipped: readonly NoticeFragment[]; readonly skippedCount: number };
  paging: Paging;
}

/** Every row that was left out, a page at a time. */
export function Skipped({ answer: { skipped, skippedCount: total }, paging }: Props): ReactNode {
  const { tab } = useTable();
  return (
    <Notices id={`${tab}-skipped`} label="Skipped rows" notices={skipped} paging={{ ...paging, total }} />
  );
}

/** ", 2 rows skipped", to end a heading. It leads to their list. */
export function SkippedLink({ count }: { count: number }): ReactNode {
  const { tab } = useTable();
  return (
    count > 0 && (
      <>
        ,{' '}
        <button className="link" onClick={() => document.getElementById(`${tab}-skipped`)?.focus()}>
          {counted(count, 'row')} skipped
        </button>
      </>
    )
  );
}

/** The skipped rows that a search finds. The server searches only those that it judged. */
export function SkippedMatches({
  skipped = [],
  search,
}: {
  skipped?: readonly NoticeFragment[];
  search: string;
}): ReactNode {
  const finds = searchFor(search);
  const matches = skipped.filter(({ summary }) =>
    finds?.(searchKeyOf(/: "(.*?)" /.exec(summary)?.[1] ?? '')),
  );
  return (
    <Notices label="Found among the skipped rows" notices={matches.slice(0, MOST_MATCHES)}>
      {matches.length > MOST_MATCHES && <p className="hint">These are the first {MOST_MATCHES}.</p>}
    </Notices>
  );
}
