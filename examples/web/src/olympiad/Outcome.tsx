import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Failure } from '../common/Failure';
import { counted, formatNumber } from '../common/format';
import { OutcomeDocument, type OutcomeQueryVariables } from '../generated/graphql';
import { PagedList } from './PagedList';

/** Who gains and loses by a set of appeals that wins some province a diploma. */
export function Outcome(variables: OutcomeQueryVariables): ReactNode {
  const { data, error, refetch } = useQuery(OutcomeDocument, { variables });
  if (error) return <Failure error={error} text={variables.text} refetch={refetch} />;
  if (!data?.olympiad?.afterAppeals) return <p className="empty">Loading the outcome…</p>;
  const { diplomaCount, afterAppeals: after } = data.olympiad;

  // Diplomas go to the top of the ranking. One province's gain means that the cut has moved down,
  // so every change is a gain, and only the removed provinces lose.
  const gains = after.changes.map(
    ({ name, diplomasBefore, diplomasAfter }) => `${name}: ${diplomasBefore} → ${diplomasAfter}`,
  );
  const gained = after.changes.reduce((sum, change) => sum + change.diplomasAfter - change.diplomasBefore, 0);
  const lost = diplomaCount + gained - after.diplomaCount;

  return (
    <>
      <p className="upheld">
        If upheld, that leaves {counted(after.participantCount, 'participant')} and a quota of{' '}
        {formatNumber(after.quota)}.
      </p>
      <PagedList label="Who gains" tone="gain" items={gains} />
      <section aria-label="Who loses">
        <h4>Who loses</h4>
        <p>
          Only those appealed against, who are removed and give up{' '}
          <b className="loss">{counted(lost, 'diploma')}</b>.
        </p>
      </section>
    </>
  );
}
