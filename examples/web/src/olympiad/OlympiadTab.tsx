import './olympiad.css';
import { useQuery } from '@apollo/client/react';
import { type ReactNode, useRef } from 'react';
import { Figures } from '../common/Figures';
import { latest } from '../common/latest';
import { NOTICE_LIMIT } from '../common/Notices';
import { Pager } from '../common/Pager';
import { useStateFor } from '../common/useStateFor';
import { Workbench } from '../common/Workbench';
import { ProvincesDocument } from '../generated/graphql';
import { type Choices, ColumnPicker, columnsOf } from '../input/ColumnPicker';
import { useSource } from '../input/useSource';
import { Appeal } from './Appeal';
import { ProvinceSearch } from './ProvinceSearch';
import { ProvinceTable } from './ProvinceTable';
import sample from './sample.csv?raw';

const PAGE_SIZE = 10;

export function OlympiadTab(): ReactNode {
  const source = useSource(sample);
  const [choices, setChoices] = useStateFor<Choices>(source.edition, {});
  const input = { text: source.text, columns: columnsOf(choices) };
  const [offset, setOffset] = useStateFor(JSON.stringify(input), 0);
  const [picked, setPicked] = useStateFor(source.edition, '');

  const query = useQuery(ProvincesDocument, {
    variables: { ...input, offset, limit: PAGE_SIZE, noticeLimit: NOTICE_LIMIT },
    skip: source.isBlank,
  });
  const olympiad = latest(query)?.olympiad;

  const appeal = useRef<HTMLElement>(null);
  function pick(name: string): void {
    setPicked(name);
    // On a phone the appeal is below the table, out of sight.
    appeal.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Workbench
      label="Results table"
      hint="Each row has a participant’s province, and a score or a rank."
      source={source}
      query={query}
      notices={olympiad?.notices}
      options={<ColumnPicker error={query.error} choices={choices} onChange={setChoices} />}
    >
      {olympiad && (
        <>
          <h2>Who could win another diploma</h2>
          <Figures
            figures={{
              Provinces: olympiad.provinceCount,
              Participants: olympiad.participantCount,
              Quota: olympiad.quota,
              Diplomas: olympiad.diplomaCount,
            }}
          />
          <div className="olympiad">
            <div className="card stack">
              <ProvinceSearch onPick={pick} />
              <ProvinceTable provinces={olympiad.provinces} picked={picked} onPick={pick} />
              <Pager
                label="provinces"
                offset={offset}
                size={PAGE_SIZE}
                total={olympiad.provinceCount}
                onChange={setOffset}
              />
            </div>
            <section ref={appeal} className="stack" aria-label="Appeal" aria-live="polite">
              {picked ? (
                <Appeal input={input} name={picked} />
              ) : (
                <p className="empty">
                  Pick a province to see whom it should appeal against, and who gains and loses.
                </p>
              )}
            </section>
          </div>
        </>
      )}
    </Workbench>
  );
}
