import type { ReactNode } from 'react';
import { counted, formatNumber } from '../common/format';
import { Pager } from '../common/Pager';
import { useAnswer } from '../common/useAnswer';
import { useStateFor } from '../common/useStateFor';
import { Failure } from '../feedback/Failure';
import { OlympiadDocument } from '../generated/graphql';
import { Changes } from './Changes';
import type { NamedProvince } from './labels';
import { Rivals } from './Rivals';
import type { Input } from './useOlympiad';

const PAGE_SIZE = 10;

interface Props {
  input: Input;
  rivals: readonly NamedProvince[];
  /** The province for which the appeals are made. Its own change comes first. */
  province?: NamedProvince;
}

/** Who gains and who loses if these appeals are upheld. */
export function Outcome({ input, rivals, province }: Props): ReactNode {
  const [offset, setOffset] = useStateFor([rivals], 0);
  const against = rivals.map(({ number }) => number);
  const { data, error, loading, retry } = useAnswer(OlympiadDocument, {
    ...input,
    withOutcome: true,
    against,
    province: province?.number ?? 0,
    offset,
    limit: PAGE_SIZE,
  });
  if (error) return <Failure error={error} retry={retry} />;
  if (!data?.olympiad?.afterAppeals) return <p className="empty">Loading the outcome…</p>;

  const { diplomaCount, afterAppeals: after } = data.olympiad;
  const own = after.changes.find(({ number }) => number === province?.number);
  // Diplomas go to the top of the ranking, so the changes are all gains or all losses.
  const change = after.changes.reduce((sum, each) => sum + each.diplomasAfter - each.diplomasBefore, 0);
  const label = change < 0 ? 'Who loses' : 'Who gains';

  return (
    <div className="stack outcome" aria-busy={loading}>
      {province && (
        <section className="stack own" aria-label="Its own result">
          <h4>
            {own
              ? `${province.name} goes from ${own.diplomasBefore} to ${counted(own.diplomasAfter, 'diploma')}`
              : `${province.name} ${against.includes(province.number) ? 'is removed' : 'neither gains nor loses'}`}
          </h4>
          <Changes changes={after.own} />
        </section>
      )}
      <Rivals rivals={rivals} />
      <p>
        They are removed, and give up{' '}
        <b className="loss">{counted(diplomaCount + change - after.diplomaCount, 'diploma')}</b>. That leaves{' '}
        {counted(after.participantCount, 'participant')} and a quota of {formatNumber(after.quota)}.
      </p>
      <section className="stack" aria-label={label}>
        <h4>
          {label}{' '}
          <span className="hint">{change === 0 ? 'nobody' : counted(Math.abs(change), 'participant')}</span>
        </h4>
        <Changes changes={after.all} />
        <Pager
          label="changes"
          offset={offset}
          size={PAGE_SIZE}
          total={Math.abs(change)}
          onChange={setOffset}
        />
      </section>
    </div>
  );
}
