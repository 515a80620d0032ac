import { Fragment, type ReactNode, useState } from 'react';
import { Pager } from '../common/Pager';
import { SortHeader } from '../common/SortHeader';
import type { PlayerFragment } from '../generated/graphql';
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
  const [clicked, setClicked] = useState<PlayerFragment>();
  // An edit can change a player's number, so that only tells namesakes apart.
  const named = board.rows.filter((player) => clicked && nameOf(player) === nameOf(clicked));
  const opened = named.find(({ number }) => number === clicked?.number) ?? named[0];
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
                      aria-expanded={player === opened}
                      onClick={() => setClicked(player === opened ? undefined : player)}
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
                {player === opened && (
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
