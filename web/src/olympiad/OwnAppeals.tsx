import type { ReactNode } from 'react';
import { listed } from '../../../src/diagnostics/phrases';
import { counted, formatNumber } from '../common/format';
import { Failure } from '../feedback/Failure';
import type { GroundsFragment } from '../generated/graphql';
import { describeAppeals, isAmong, without } from './labels';
import { changeIn, Outcome, useOutcome } from './Outcome';
import { Rivals } from './Rivals';
import { type Rule, useRule } from './rule';
import { type Input, useAppeals, useContest } from './useOlympiad';

const MOST_NAMED = 4;

/** The appeals that a coach has grounds for. They are kept by name, since an edit or a filter can change a province's number. */
export function OwnAppeals({ input, picked }: { input: Input; picked: string }): ReactNode {
  const rule = useRule();
  const [appeals, setAppeals] = useAppeals();
  const numbers = useContest(appeals.length > 0 ? input : undefined, { withNumbers: true });
  const provinces = numbers.data?.numbered ?? [];
  const [isTicked, isPicked] = [isAmong(appeals), isAmong([picked])];
  const rivals = provinces.filter(({ name }) => isTicked(name));
  const outcome = useOutcome(
    numbers.input,
    rivals,
    provinces.find(({ name }) => isPicked(name)),
    true,
  );
  if (appeals.length === 0) return null;
  if (numbers.error) return <Failure error={numbers.error} retry={numbers.retry} />;

  const isFound = isAmong(rivals.map(({ name }) => name));
  const absent = numbers.data ? appeals.filter((name) => !isFound(name)) : [];
  const { data, error, loading } = outcome.query;
  const { grounds, afterAppeals } = (rivals.length > 0 && !error && data) || {};
  const change = afterAppeals ? changeIn(afterAppeals) : undefined;
  const enough = grounds?.appealAgainst ?? [];
  const own = afterAppeals?.changes.find(({ number }) => number === grounds?.number);
  const isCancelled = enough.length > 0 && changeIn({ changes: own ? [own] : [] }) <= 0;

  return (
    <>
      <section className="card stack grounds" aria-label="Your appeals" aria-live="polite">
        <header className="heading">
          <h3>Your appeals</h3>
          <button onClick={() => setAppeals([])}>Withdraw all</button>
        </header>
        <div aria-busy={loading || numbers.loading}>
          {grounds && (
            <p>
              <b>{describeGrounds(grounds, rule)}</b>
            </p>
          )}
          {isCancelled && (
            <p>
              But the others that you ticked cancel that gain.{' '}
              <button className="link" onClick={() => setAppeals(enough.map(({ name }) => name))}>
                Withdraw the others
              </button>
            </p>
          )}
          {change !== undefined && (
            <p>
              If all are upheld,{' '}
              {change === 0
                ? 'nobody else gains or loses'
                : `${counted(Math.abs(change), 'participant')} will ${change > 0 ? 'gain' : 'lose'}`}{' '}
              a diploma. {!grounds && 'Pick your province to see how few of them would do.'}
            </p>
          )}
          {absent.length > 0 && (
            <p className="scope">Not among these rows, so left out: {listed(absent, String)}.</p>
          )}
        </div>
      </section>
      {rivals.length > 0 && (
        <section className="card stack appeal" aria-label="Outcome of your appeals">
          {enough.length > MOST_NAMED && <Rivals label="These suffice" rivals={enough} />}
          <h3>If all are upheld</h3>
          <Outcome {...outcome} onWithdraw={(name) => setAppeals(without(appeals, name))} />
        </section>
      )}
    </>
  );
}

function describeGrounds(province: GroundsFragment, rule: Rule): string {
  const { name, minimumAppeals, appealAgainst: enough } = province;
  if (minimumAppeals === null) return `${name}: ${describeAppeals(province, rule)}`;
  if (!enough)
    return `They do not suffice to win ${name} another diploma, even if only the helpful ones are made.`;
  const names = listed(enough, (rival) => rival.name, MOST_NAMED);
  return `${formatNumber(enough.length)} of them ${enough.length === 1 ? 'suffices' : 'suffice'} to win ${name} another diploma: ${names}.`;
}
