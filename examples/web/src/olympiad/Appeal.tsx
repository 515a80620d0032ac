import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Failure } from '../common/Failure';
import { counted, formatNumber } from '../common/format';
import { AppealDocument, type AppealQueryVariables } from '../generated/graphql';
import { Outcome } from './Outcome';
import { PagedList } from './PagedList';

const MOST_PLACES = 12;

/** Whom one province should appeal against. */
export function Appeal({
  input,
  name,
}: {
  input: Omit<AppealQueryVariables, 'name'>;
  name: string;
}): ReactNode {
  const { data, loading, error, refetch } = useQuery(AppealDocument, { variables: { ...input, name } });
  if (loading) return <p className="empty">Loading the appeal…</p>;
  if (error) return <Failure error={error} text={input.text} refetch={refetch} />;
  const province = data?.olympiad?.province;
  if (!province) return <p className="empty">No province is called “{name}”.</p>;

  const { places, appealAgainst: rivals } = province;
  return (
    <div className="card stack appeal">
      <header>
        <h3>{province.name}</h3>
        <p className="hint">
          {counted(province.diplomas, 'diploma')}. Placed{' '}
          {places.slice(0, MOST_PLACES).map(formatNumber).join(' · ')}
          {places.length > MOST_PLACES && ` and ${formatNumber(places.length - MOST_PLACES)} more`}
        </p>
      </header>
      {rivals ? (
        <>
          <PagedList label="Appeal against" tone="rival" items={rivals.map((rival) => rival.name)} />
          <Outcome {...input} against={rivals.map((rival) => rival.number)} />
        </>
      ) : (
        <p>No appeals can win it another diploma.</p>
      )}
    </div>
  );
}
