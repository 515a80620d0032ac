import { type ReactNode, useRef } from 'react';
import { Pager } from '../common/Pager';
import { TextInput } from '../common/TextInput';
import { ViewSwitch } from '../common/ViewSwitch';
import { SkippedMatches } from '../feedback/Skipped';
import { update, useStore } from '../state/store';
import { FewestAppeals } from './FewestAppeals';
import { OwnAppeals } from './OwnAppeals';
import { ParticipantTable } from './ParticipantTable';
import { ProvinceTable } from './ProvinceTable';
import { type Input, type Olympiad, PAGE_SIZE } from './useOlympiad';

interface Props {
  input: Input;
  olympiad: Olympiad;
  offset: number;
  onPage: (offset: number) => void;
}

/** The provinces or the participants, beside the appeals. */
export function Results({ input, olympiad, offset, onPage }: Props): ReactNode {
  const { view, search, picked } = useStore((state) => state.olympiad);
  const isProvinces = view === 'provinces';
  const total = isProvinces ? olympiad.provincesFound : olympiad.participantsFound;
  const searchLabel = isProvinces ? 'Find a province' : 'Find a participant';

  const appeal = useRef<HTMLDivElement>(null);
  function pick(name: string): void {
    update('olympiad', { picked: name });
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
          <TextInput
            type="search"
            aria-label={searchLabel}
            placeholder={searchLabel}
            maxLength={200}
            value={search}
            onChange={(next) => update('olympiad', { search: next })}
          />
        </div>
        <SkippedMatches skipped={olympiad.allSkipped} search={search} />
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
      <div className="stack appeals" tabIndex={-1}>
        <OwnAppeals input={input} picked={picked} />
        <div ref={appeal} className="fewest" aria-live="polite">
          <FewestAppeals input={input} picked={picked} />
        </div>
      </div>
    </div>
  );
}
