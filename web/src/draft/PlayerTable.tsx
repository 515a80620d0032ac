import { Fragment, type ReactNode, useState } from 'react';
import { Pager } from '../common/Pager';
import { SortHeader } from '../common/SortHeader';
import { update, useStore } from '../state/store';
import { BANDS, CATEGORIES, nameOf, RULES } from './labels';
import { Lifts } from './Lifts';
import { ORDERS } from './orders';
import { PlayerCard } from './PlayerCard';
import { ROW_PAGE_SIZE, type ViewProps } from './useDraft';
import { Value } from './Value';

/** The compact view: a row for each player, whose name opens their card. */
export function PlayerTable({ board, paging }: ViewProps): ReactNode {
  const sorting = useStore(({ draft }) => draft);
  // By name, since an edit can change a player's number.
  const [opened, setOpened] = useState('');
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
              <th>Lifted by</th>
            </tr>
          </thead>
          <tbody>
            {board.rows.map((player) => (
              <Fragment key={player.number}>
                <tr>
                  <td className="hint">{player.number}</td>
                  <th scope="row">
                    <button
                      className="link"
                      aria-expanded={nameOf(player) === opened}
                      onClick={() => setOpened(nameOf(player) === opened ? '' : nameOf(player))}
                    >
                      {nameOf(player)}
                    </button>
                  </th>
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
                  <td className="lifts">
                    <Lifts player={player} />
                  </td>
                </tr>
                {nameOf(player) === opened && (
                  <tr>
                    <td className="opened" colSpan={ORDERS.length + 1}>
                      <PlayerCard player={player} rubric={board.rubric} />
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
      {board.rowCount === 0 && <p className="empty">Nobody</p>}
      <Pager label="players" size={ROW_PAGE_SIZE} total={board.rowCount} {...paging('rows')} />
    </div>
  );
}
