import './draft.css';
import type { ReactNode } from 'react';
import { client } from '../client';
import { Download } from '../common/Download';
import { counted, formatRange, skippedNote } from '../common/format';
import { Workbench } from '../common/Workbench';
import { Skipped } from '../feedback/Skipped';
import { DraftDocument } from '../generated/graphql';
import { Columns } from '../options/Columns';
import { Filters } from '../options/Filters';
import { SkipToggle } from '../options/SkipToggle';
import { useStore } from '../state/store';
import { Cards } from './Cards';
import { DraftInput } from './DraftInput';
import { BANDS, METRICS, ROLES } from './labels';
import { PlayerTable } from './PlayerTable';
import { typosIn } from './ranges';
import { Rubric } from './Rubric';
import { Toolbar } from './Toolbar';
import { useDraft } from './useDraft';

export function DraftTab(): ReactNode {
  const { view, isJoining, ranges: typedRanges } = useStore(({ draft }) => draft);
  const { input, query, board, dropped, standard, offsets, onPage } = useDraft();
  const View = view === 'cards' ? Cards : PlayerTable;
  const ranges = board?.rubric.map(
    ({ metric, low, high }) => `${METRICS[metric].toLowerCase()} ${formatRange(low, high)}`,
  );
  const fetchCsv = async (): Promise<string | undefined> =>
    (await client.query({ query: DraftDocument, variables: { ...input, withCsv: true } })).data?.board?.csv;

  return (
    <Workbench
      tab="draft"
      roles={ROLES}
      query={query}
      answer={board}
      dropped={dropped}
      typos={typosIn(typedRanges)}
      input={<DraftInput />}
      options={
        <>
          <Columns />
          <Filters source="draft" />
          {isJoining && <Filters source="joined" />}
          <SkipToggle tab="draft" />
          <Rubric standard={standard} />
        </>
      }
      skipped={
        board && (
          <Skipped
            answer={board}
            offset={offsets.skipped ?? 0}
            onPage={(skipped) => onPage({ ...offsets, skipped })}
          />
        )
      }
    >
      {board && (
        <>
          <header className="heading">
            <div>
              <h2>
                {counted(board.playerCount, 'player')} graded{skippedNote(board)}
              </h2>
              <p className="hint">Ranges: {ranges?.join(', ')}. Lengths in cm.</p>
            </div>
            <Download
              contents="Saves every player’s grade, whatever the search or category."
              fetchCsv={fetchCsv}
            />
          </header>
          <div className="heading">
            <Toolbar board={board} />
            <ul className="legend">
              {Object.entries(BANDS).map(([band, label]) => (
                <li key={band} data-band={band}>
                  {label}
                </li>
              ))}
            </ul>
          </div>
          <View board={board} offsets={offsets} onPage={onPage} />
        </>
      )}
    </Workbench>
  );
}
