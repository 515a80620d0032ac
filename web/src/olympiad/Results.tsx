import { type ReactNode, useRef } from 'react';
import { Pager } from '../common/Pager';
import { PausedInput } from '../common/PausedInput';
import { ViewSwitch } from '../common/ViewSwitch';
import { update, useStore } from '../state/store';
import { Appeal } from './Appeal';
import { ParticipantTable } from './ParticipantTable';
import { ProvinceTable } from './ProvinceTable';
import { type Input, type Olympiad, PAGE_SIZE } from './useOlympiad';

interface Props {
  input: Input | undefined;
  olympiad: Olympiad;
  offset: number;
  onPage: (offset: number) => void;
}

/** The provinces or the participants, beside the appeals. */
export function Results({ input, olympiad, offset, onPage }: Props): ReactNode {
  const { view, search } = useStore((state) => state.olympiad);
  const isProvinces = view === 'provinces';
  const total = isProvinces ? olympiad.provincesFound : olympiad.participantsFound;
  const searchLabel = isProvinces ? 'Find a province' : 'Find a participant';

  const appeal = useRef<HTMLDivElement>(null);
  function pick(picked: string): void {
    update('olympiad', { picked });
    // On a phone the appeal is below the table, out of sight.
    appeal.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className="olympiad">
      <div className="card stack">
        <div className="toolbar">
          <ViewSwitch
            labels={{ provinces: 'Provinces', participants: 'Participants' }}
            view={view}
            onChange={(next) => update('olympiad', { view: next, search: '' })}
          />
          <PausedInput
            type="search"
            aria-label={searchLabel}
            placeholder={searchLabel}
            maxLength={200}
            value={search}
            onChange={(next) => update('olympiad', { search: next })}
          />
        </div>
        <div className="scroll">
          {isProvinces ? (
            <ProvinceTable provinces={olympiad.provinces} onPick={pick} />
          ) : (
            <ParticipantTable label="Participants" participants={olympiad.participants} onPick={pick} />
          )}
        </div>
        {total === 0 && <p className="empty">None found</p>}
        <Pager label={view} offset={offset} size={PAGE_SIZE} total={total} onChange={onPage} />
      </div>
      <div ref={appeal} className="stack" aria-live="polite" tabIndex={-1}>
        <Appeal input={input} />
      </div>
    </div>
  );
}
