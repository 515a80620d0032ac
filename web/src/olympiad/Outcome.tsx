import type { ReactNode } from 'react';
import { counted, formatNumber } from '../common/format';
import { Pager } from '../common/Pager';
import type { Answer } from '../common/useAnswer';
import { type Paging, useOffsets } from '../common/useOffsets';
import { Failure } from '../feedback/Failure';
import type { ContestFragment, OutcomeFragment } from '../generated/graphql';
import { Changes } from './Changes';
import type { NamedProvince } from './labels';
import { Rivals } from './Rivals';
import { hasMedals, hasQuota, useRule } from './rule';
import { type Input, useContest } from './useOlympiad';

const PAGE_SIZE = 10;

type List = 'offset' | 'ownOffset';

interface Props {
  query: Answer<ContestFragment>;
  rivals: readonly NamedProvince[];
  /** The province for which the appeals are made. Its own change comes first. */
  province?: NamedProvince;
  paging: (list: List) => Paging;
  /** Where the rivals are the user's own. */
  onWithdraw?: (name: string) => void;
}

/** Asks what these appeals would do. @param withGrounds Also asks for the fewest of them that help the province. */
export function useOutcome(
  input: Input | undefined,
  rivals: Props['rivals'],
  province?: NamedProvince,
  withGrounds = false,
): Props {
  const against = rivals.map(({ number }) => number);
  const [offsets, pagingIn] = useOffsets<List>([rivals.map(({ name }) => name).sort(), province?.name]);
  const part = {
    withOutcome: true,
    withGrounds,
    against,
    province: province?.number ?? 0,
    limit: PAGE_SIZE,
    ...offsets,
  };
  const query = useContest(against.length > 0 ? input : undefined, part);
  return { query, rivals, province, paging: pagingIn(query) };
}

/** Diplomas go to the top of the ranking, so the changes are all gains or all losses. */
export function changeIn({ changes }: Pick<OutcomeFragment, 'changes'>): number {
  return changes.reduce((sum, each) => sum + each.diplomasAfter - each.diplomasBefore, 0);
}

/** Who gains and who loses if some appeals are upheld. */
export function Outcome({
  query: { data, error, loading, retry },
  rivals,
  province,
  paging,
  onWithdraw,
}: Props): ReactNode {
  const rule = useRule();
  if (error) return <Failure error={error} retry={retry} />;
  if (!data?.afterAppeals) return <p className="empty">Loading the outcome…</p>;

  const { diplomaCount, afterAppeals: after } = data;
  const own = after.changes.find(({ number }) => number === province?.number);
  const change = changeIn(after);
  const label = change < 0 ? 'Who loses' : 'Who gains';

  return (
    <div className="stack outcome" aria-busy={loading}>
      {province && (
        <section className="stack own" aria-label="Its own result">
          <h4>
            {own
              ? `${province.name} goes from ${own.diplomasBefore} to ${counted(own.diplomasAfter, 'diploma')}`
              : `${province.name} ${rivals.some(({ number }) => number === province.number) ? 'is removed' : 'neither gains nor loses a diploma'}`}
          </h4>
          <Changes changes={after.own} />
          <Pager
            label="its own changes"
            size={PAGE_SIZE}
            total={Math.abs(changeIn({ changes: own ? [own] : [] }))}
            {...paging('ownOffset')}
          />
        </section>
      )}
      <Rivals label="Appeal against" rivals={rivals} onWithdraw={onWithdraw} />
      <p>
        They are removed, and give up{' '}
        <b className="loss">{counted(diplomaCount + change - after.diplomaCount, 'diploma')}</b>. That leaves{' '}
        {counted(after.participantCount, 'participant')}
        {hasQuota(rule) && ` and a quota of ${formatNumber(after.quota)}`}.
      </p>
      <section className="stack" aria-label={label}>
        <h4>
          {label}{' '}
          <span className="hint">{change === 0 ? 'nobody' : counted(Math.abs(change), 'participant')}</span>
        </h4>
        {hasMedals(rule) && (
          <p className="hint">Those who only move from one award to another are not listed.</p>
        )}
        <Changes changes={after.all} />
        <Pager label="changes" size={PAGE_SIZE} total={Math.abs(change)} {...paging('offset')} />
      </section>
    </div>
  );
}
