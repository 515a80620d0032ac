import './olympiad.css';
import type { ReactNode } from 'react';
import { client } from '../client';
import { Download } from '../common/Download';
import { Figures } from '../common/Figures';
import { counted, formatNumber, skippedNote } from '../common/format';
import { typoIn } from '../common/NumberInput';
import { Workbench } from '../common/Workbench';
import { Skipped } from '../feedback/Skipped';
import { OlympiadDocument } from '../generated/graphql';
import { SourceCard } from '../input/SourceCard';
import { Columns } from '../options/Columns';
import { Filters } from '../options/Filters';
import { SkipToggle } from '../options/SkipToggle';
import { loadText } from '../state/sources';
import { SAMPLES, useStore } from '../state/store';
import { DiplomaPercent } from './DiplomaPercent';
import { ROLES } from './labels';
import { Results } from './Results';
import { useOlympiad } from './useOlympiad';

export function OlympiadTab(): ReactNode {
  const diplomaPercent = useStore((state) => state.olympiad.diplomaPercent);
  const { input, percent, dropped, query, olympiad, offsets, onPage } = useOlympiad();
  const fetchCsv = async (): Promise<string | undefined> =>
    input &&
    (await client.query({ query: OlympiadDocument, variables: { ...input, withCsv: true } })).data?.olympiad
      ?.csv;

  return (
    <Workbench
      tab="olympiad"
      roles={ROLES}
      query={query}
      answer={olympiad}
      dropped={dropped}
      typos={typoIn(diplomaPercent, 'The diploma percentage', ['diplomaPercent'])}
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
          <DiplomaPercent />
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
            <div>
              <h2>
                {counted(olympiad.participantCount, 'participant')} ranked{skippedNote(olympiad)}
              </h2>
              <p className="hint">The best {formatNumber(percent)}% earn a diploma.</p>
            </div>
            <Download
              contents="Saves everyone ranked, whatever the search. Your own appeals are not in it."
              fetchCsv={fetchCsv}
            />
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
