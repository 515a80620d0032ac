import type { ReactNode } from 'react';
import { counted } from '../common/format';
import { useAnswer } from '../common/useAnswer';
import { Failure } from '../feedback/Failure';
import { OlympiadDocument } from '../generated/graphql';
import { useStore } from '../state/store';
import { describeAppeals } from './labels';
import { Outcome } from './Outcome';
import { OwnAppeals } from './OwnAppeals';
import { ParticipantTable } from './ParticipantTable';
import type { Input } from './useOlympiad';

/** The picked province's fewest appeals, and above them any that the user chose. */
export function Appeal({ input }: { input: Input | undefined }): ReactNode {
  const picked = useStore(({ olympiad }) => olympiad.picked);
  const appeals = useStore(({ sources }) => sources.olympiad.choices.appeals);
  const { data, error, loading, retry } = useAnswer(
    OlympiadDocument,
    input && picked ? { ...input, withAppeal: true, name: picked } : undefined,
  );
  // The last answer's numbers may not fit the new input, so nothing is asked with them.
  const province = (!loading && data?.olympiad?.province) || undefined;

  function fewest(): ReactNode {
    if (loading || !input) return <p className="empty">Loading the appeal…</p>;
    if (error) return <Failure error={error} retry={retry} />;
    if (!province)
      return (
        <p className="empty">
          Pick a province to see whom it should appeal against, or tick appeals of your own.
        </p>
      );
    const { name, diplomas, places, participants, appealAgainst } = province;
    return (
      <section className="card stack appeal" aria-label="Fewest appeals">
        <header>
          <h3>{name}</h3>
          <p>{describeAppeals(province)}</p>
        </header>
        {appealAgainst && <Outcome input={input} rivals={appealAgainst} province={province} />}
        <h4>
          Its team{' '}
          <span className="hint">
            {counted(places.length, 'participant')}, {counted(diplomas, 'diploma')}
          </span>
        </h4>
        <ParticipantTable label="Its team" participants={participants} />
        {places.length > participants.length && (
          <p className="hint">These are its best {participants.length}.</p>
        )}
      </section>
    );
  }

  return (
    <>
      {appeals && appeals.length > 0 && <OwnAppeals input={input} names={appeals} province={province} />}
      {fewest()}
    </>
  );
}
