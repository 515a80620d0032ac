import type { ReactNode } from 'react';
import { Pager } from '../common/Pager';
import { SortHeader } from '../common/SortHeader';
import { update, useStore } from '../state/store';
import { BANDS, CATEGORIES, nameOf, RULES } from './labels';
import { ORDERS } from './orders';
import { ROW_PAGE_SIZE, type ViewProps } from './useDraft';
import { Value } from './Value';

/** The compact view: a row for each player. */
export function PlayerTable({ board, offsets, onPage }: ViewProps): ReactNode {
  const sorting = useStore(({ draft }) => draft);
  return (
    <div className="card stack">
      <div className="scroll">
        <table className="players" aria-label="Players">
          <thead>
            <tr>
              {ORDERS.map(({ header, first }) => (
                <SortHeader
                  key={header}
                  label={header}
                  first={first}
                  sorting={sorting}
                  onSort={(next) => update('draft', next)}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {board.rows.map((player) => (
              <tr key={player.number}>
                <td className="hint">{player.number}</td>
                <th scope="row">{nameOf(player)}</th>
                <td title={RULES[player.rule]}>
                  <b data-category={player.category}>{CATEGORIES[player.category]}</b>
                </td>
                {player.ratings.map(({ metric, value, band }, index) => (
                  <td key={metric}>
                    <span
                      className="dot"
                      role="img"
                      aria-label={BANDS[band]}
                      title={BANDS[band]}
                      data-band={band}
                    />
                    <Value value={value} range={board.rubric[index]!} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {board.rowCount === 0 && <p className="empty">Nobody</p>}
      <Pager
        label="players"
        offset={offsets.rows ?? 0}
        size={ROW_PAGE_SIZE}
        total={board.rowCount}
        onChange={(rows) => onPage({ ...offsets, rows })}
      />
    </div>
  );
}
