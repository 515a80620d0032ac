import { type ReactNode, useMemo } from 'react';
import { useAnswer } from '../common/useAnswer';
import { Failure } from '../feedback/Failure';
import { OlympiadDocument } from '../generated/graphql';
import { choose } from '../state/choices';
import type { NamedProvince } from './labels';
import { Outcome } from './Outcome';
import type { Input } from './useOlympiad';

interface Props {
  input: Input | undefined;
  names: readonly string[];
  province?: NamedProvince;
}

/** Appeals of the user's own choosing. They are kept by name, since an edit or a filter can change a province's number. */
export function OwnAppeals({ input, names, province }: Props): ReactNode {
  const { data, error, loading, retry } = useAnswer(
    OlympiadDocument,
    input && { ...input, withNumbers: true },
  );
  const provinces = loading ? undefined : data?.olympiad?.numbered;
  const rivals = useMemo(() => provinces?.filter(({ name }) => names.includes(name)), [provinces, names]);

  function outcome(): ReactNode {
    if (error) return <Failure error={error} retry={retry} />;
    if (!input || !rivals) return <p className="empty">Loading the outcome…</p>;
    const absent = names.filter((name) => !rivals.some((rival) => rival.name === name));
    return (
      <>
        {absent.length > 0 && (
          <p className="scope">Not among these rows, so left out: {absent.join(', ')}.</p>
        )}
        {rivals.length > 0 && <Outcome input={input} rivals={rivals} province={province} />}
      </>
    );
  }

  return (
    <section className="card stack appeal" aria-label="Your appeals">
      <header className="heading">
        <h3>Your appeals</h3>
        <button onClick={() => choose('olympiad', () => ({ appeals: [] }))}>Withdraw all</button>
      </header>
      {outcome()}
    </section>
  );
}
