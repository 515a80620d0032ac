import './olympiad.css';
import type { ReactNode } from 'react';
import { client } from '../client';
import { Download } from '../common/Download';
import { Figures } from '../common/Figures';
import { counted, skippedNote } from '../common/format';
import { PausedInput } from '../common/PausedInput';
import { Workbench } from '../common/Workbench';
import { Skipped } from '../feedback/Skipped';
import { OlympiadCsvDocument } from '../generated/graphql';
import { SourceCard } from '../input/SourceCard';
import { Columns } from '../options/Columns';
import { Filters } from '../options/Filters';
import { SkipToggle } from '../options/SkipToggle';
import { loadText } from '../state/sources';
import { SAMPLES, update, useStore } from '../state/store';
import { ROLES } from './labels';
import { Results } from './Results';
import { useOlympiad } from './useOlympiad';

export function OlympiadTab(): ReactNode {
  const diplomaPercent = useStore((state) => state.olympiad.diplomaPercent);
  const { input, query, offsets, onPage } = useOlympiad();
  const olympiad = query.data?.olympiad;
  const fetchCsv = async (): Promise<string | undefined> =>
    (await client.query({ query: OlympiadCsvDocument, variables: input })).data?.olympiad?.csv;

  return (
    <Workbench
      tab="olympiad"
      roles={ROLES}
      query={query}
      answer={olympiad}
      input={
        <SourceCard
          source="olympiad"
          label="Results table"
          hint="Each row has a participant’s province, and a score or a place."
        >
          <button onClick={() => loadText('olympiad', SAMPLES.olympiad)}>Sample</button>
        </SourceCard>
      }
      options={
        <>
          <label className="field">
            Percentage who earn a diploma
            <PausedInput
              type="number"
              step="any"
              placeholder="50"
              value={diplomaPercent}
              onChange={(typed) => update('olympiad', { diplomaPercent: typed })}
            />
          </label>
          <Columns />
          <Filters source="olympiad" />
          <SkipToggle tab="olympiad" />
        </>
      }
      skipped={
        olympiad && (
          <Skipped
            answer={olympiad}
            offset={offsets.skipped ?? 0}
            onPage={(skipped) => onPage({ ...offsets, skipped })}
          />
        )
      }
    >
      {olympiad && (
        <>
          <header className="heading">
            <h2>
              {counted(olympiad.participantCount, 'participant')} ranked{skippedNote(olympiad)}
            </h2>
            <Download fetchCsv={fetchCsv} />
          </header>
          <Figures
            figures={{
              Provinces: olympiad.provinceCount,
              Diplomas: olympiad.diplomaCount,
              Quota: olympiad.quota,
            }}
          />
          <Results
            input={input}
            olympiad={olympiad}
            offset={offsets.offset ?? 0}
            onPage={(offset) => onPage({ ...offsets, offset })}
          />
        </>
      )}
    </Workbench>
  );
}
