import type { ErrorLike } from '@apollo/client';
import type { ReactNode } from 'react';
import type { NoticeFragment } from '../generated/graphql';
import { SourceEditor } from '../input/SourceEditor';
import type { Source } from '../input/useSource';
import { Failure } from './Failure';
import { Notices } from './Notices';

interface Props {
  label: string;
  hint: string;
  source: Source;
  query: { loading: boolean; error?: ErrorLike; refetch: () => Promise<unknown> };
  notices?: readonly NoticeFragment[];
  /** Controls that change how the text is read. */
  options?: ReactNode;
  children: ReactNode;
}

/** What every tab has: the input on one side, and its answer or failure on the other. */
export function Workbench({ label, hint, source, query, notices = [], options, children }: Props): ReactNode {
  const { loading, error, refetch } = query;

  function answer(): ReactNode {
    if (source.isBlank) return <p className="empty">Paste a table, or drop a file on the input.</p>;
    if (error && !loading) return <Failure error={error} text={source.text} refetch={refetch} />;
    return children;
  }

  return (
    <div className="workbench">
      <div className="stack">
        <SourceEditor label={label} hint={hint} source={source}>
          {options}
        </SourceEditor>
        {!source.isBlank && <Notices notices={notices} />}
      </div>
      <p className="loading" role="status">
        {loading && 'Loading…'}
      </p>
      <section className="stack answer" aria-label="Answer" aria-busy={loading}>
        {answer()}
      </section>
    </div>
  );
}
