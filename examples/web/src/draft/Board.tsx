import type { ReactNode } from 'react';
import { counted, formatNumber } from '../common/format';
import { Pager } from '../common/Pager';
import type { DraftCategory, DraftQuery } from '../generated/graphql';
import { BANDS, CATEGORIES, METRICS } from './labels';
import { PlayerCard } from './PlayerCard';

export const PAGE_SIZE = 5;
export type Offsets = Partial<Record<DraftCategory, number>>;

interface Props {
  board: NonNullable<DraftQuery['board']>;
  offsets: Offsets;
  onPage: (offsets: Offsets) => void;
}

export function Board({ board, offsets, onPage }: Props): ReactNode {
  const ranges = board.rubric.map(
    ({ metric, low, high }) => `${METRICS[metric].toLowerCase()} ${low}–${high}`,
  );
  return (
    <>
      <header className="heading">
        <div>
          <h2>
            {counted(board.playerCount, 'player')} graded
            {board.skippedCount > 0 && `, ${counted(board.skippedCount, 'row')} skipped`}
          </h2>
          <p className="hint">Ranges: {ranges.join(', ')}. Lengths are in centimetres.</p>
        </div>
        <ul className="legend">
          {Object.entries(BANDS).map(([band, label]) => (
            <li key={band} data-band={band}>
              {label}
            </li>
          ))}
        </ul>
      </header>
      <div className="board">
        {board.counts.map(({ category, count }) => (
          <section
            key={category}
            className="stack"
            data-category={category}
            aria-label={CATEGORIES[category]}
          >
            <h3>
              {CATEGORIES[category]} <span>{formatNumber(count)}</span>
            </h3>
            <Pager
              label={`${CATEGORIES[category]} players`}
              offset={offsets[category] ?? 0}
              size={PAGE_SIZE}
              total={count}
              onChange={(offset) => onPage({ ...offsets, [category]: offset })}
            />
            {board[category].map((player) => (
              <PlayerCard key={player.number} player={player} rubric={board.rubric} />
            ))}
            {count === 0 && <p className="empty">Nobody</p>}
          </section>
        ))}
      </div>
    </>
  );
}
