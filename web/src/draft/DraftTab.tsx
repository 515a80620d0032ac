import './draft.css';
import type { ReactNode } from 'react';
import { Download } from '../common/Download';
import { counted, formatNumber, formatRange } from '../common/format';
import { Workbench } from '../common/Workbench';
import { Notices } from '../feedback/Notices';
import { Skipped, SkippedLink, SkippedMatches } from '../feedback/Skipped';
import { DraftDocument } from '../generated/graphql';
import { Columns } from '../options/Columns';
import { Filters } from '../options/Filters';
import { Toggle } from '../options/Toggle';
import { useStore } from '../state/store';
import { useSource } from '../state/tables';
import { Cards } from './Cards';
import { DraftInput } from './DraftInput';
import { BANDS, CATEGORIES, CATEGORY_ORDER, METRICS } from './labels';
import { PlayerTable } from './PlayerTable';
import { Rubric } from './Rubric';
import { Toolbar } from './Toolbar';
import { fetchPlayers, useDraft } from './useDraft';

export function DraftTab(): ReactNode {
  const { view, search } = useStore(({ draft }) => draft);
  const { isJoining } = useSource('draft').choices;
  const { query, board, typos, sent, standard, paging } = useDraft();
  const View = view === 'cards' ? Cards : PlayerTable;
  const ranges = board?.rubric.map(
    ({ metric, low, high }) => `${METRICS[metric].toLowerCase()} ${formatRange(low, high)}`,
  );

  return (
    <Workbench
      tab="draft"
      query={query}
      fetchEntries={fetchPlayers}
      answer={board}
      gist={CATEGORY_ORDER.map(
        (each) => `${CATEGORIES[each]} ${formatNumber(board?.[`${each}_COUNT`] ?? 0)}`,
      ).join(', ')}
      sent={sent}
      typos={typos}
      input={<DraftInput />}
      options={
        <>
          <Columns />
          <Filters source="draft" />
          {isJoining && <Filters source="joined" />}
          <Toggle option="skipIncompleteRows" />
        </>
      }
      settings={<Rubric standard={standard} inForce={board?.rubric} />}
    >
      {board && (
        <>
          <header className="heading">
            <div>
              <h2>
                {counted(board.playerCount, 'player')} graded
                <SkippedLink count={board.skippedCount} />
              </h2>
              <p className="hint">Ranges: {ranges?.join(', ')}. Lengths in cm.</p>
            </div>
            <Download
              contents="Saves the whole result, whatever the search or category."
              document={DraftDocument}
              input={query.input!}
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
          <SkippedMatches skipped={board.allSkipped} search={search} />
          <View board={board} paging={paging} />
          <Skipped answer={board} paging={paging('skipped')} />
          <Notices
            label="Rows of the second table that match nobody"
            notices={board.unmatched.map(({ name, line }) => ({
              summary: name ?? '(no name)',
              line,
              path: ['join'],
            }))}
            paging={{ ...paging('unmatched'), total: board.unmatchedCount }}
          />
        </>
      )}
    </Workbench>
  );
}
