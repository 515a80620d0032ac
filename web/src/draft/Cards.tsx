import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import { Pager } from '../common/Pager';
import { CATEGORIES, CATEGORY_ORDER } from './labels';
import { PlayerCard } from './PlayerCard';
import { CARD_PAGE_SIZE, type ViewProps } from './useDraft';

/** A column of cards for each category, each paged by itself. */
export function Cards({ board, paging }: ViewProps): ReactNode {
  return (
    <div className="board">
      {CATEGORY_ORDER.map((category) => {
        const count = board[`${category}_COUNT`];
        return (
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
              size={CARD_PAGE_SIZE}
              total={count}
              {...paging(category)}
            />
            {board[category].map((player) => (
              <PlayerCard key={player.number} player={player} rubric={board.rubric} />
            ))}
            {count === 0 && <p className="empty">Nobody</p>}
          </section>
        );
      })}
    </div>
  );
}
