import { type ReactNode, useRef } from 'react';
import { Pager } from '../common/Pager';
import { TextInput } from '../common/TextInput';
import type { Paging } from '../common/useOffsets';
import { ViewSwitch } from '../common/ViewSwitch';
import { SkippedMatches } from '../feedback/Skipped';
import { update, useStore } from '../state/store';
import { FewestAppeals } from './FewestAppeals';
import { BY_AWARDS, MedalTable } from './MedalTable';
import { OwnAppeals } from './OwnAppeals';
import { ParticipantTable } from './ParticipantTable';
import { ProvinceTable } from './ProvinceTable';
import { hasMedals, useRule } from './rule';
import { type Input, type Olympiad, PAGE_SIZE } from './useOlympiad';

interface Props {
  input: Input;
  olympiad: Olympiad;
  paging: Paging;
}

/** The provinces, the participants or the medal table, beside the appeals. */
export function Results({ input, olympiad, paging }: Props): ReactNode {
  const state = useStore((all) => all.olympiad);
  const { search, picked } = state;
  const withMedals = hasMedals(useRule());
  const view = state.view === 'medals' && !withMedals ? 'provinces' : state.view;
  const isProvinces = view !== 'participants';
  const total = isProvinces ? olympiad.provincesFound : olympiad.participantsFound;
  const searchLabel = isProvinces ? 'Find a province' : 'Find a name or province';

  function show(next: typeof view): void {
    // Only the medal table can show an order by awards.
    if (next === 'medals') update('olympiad', BY_AWARDS);
    else if (state.orderBy === 'AWARDS') update('olympiad', { orderBy: 'NUMBER', descending: false });
    update('olympiad', { view: next, search: '' });
  }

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
            labels={{
              provinces: 'Provinces',
              participants: 'Participants',
              medals: withMedals && 'Medal table',
            }}
            view={view}
            onChange={show}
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
          {view === 'provinces' && <ProvinceTable provinces={olympiad.provinces} onPick={pick} />}
          {view === 'medals' && <MedalTable provinces={olympiad.provinces} onPick={pick} />}
          {view === 'participants' && (
            <ParticipantTable label="Participants" participants={olympiad.participants} onPick={pick} />
          )}
        </div>
        {total === 0 && <p className="empty">None found</p>}
        <Pager
          label={isProvinces ? 'provinces' : 'participants'}
          size={PAGE_SIZE}
          total={total}
          {...paging}
        />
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
