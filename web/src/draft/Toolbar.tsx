import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import { TextInput } from '../common/TextInput';
import { ViewSwitch } from '../common/ViewSwitch';
import type { DraftCategory } from '../generated/graphql';
import { update, useStore } from '../state/store';
import { CATEGORIES, CATEGORY_ORDER } from './labels';
import { ORDERS } from './orders';
import type { Board } from './useDraft';

export function Toolbar({ board }: { board: Board }): ReactNode {
  const { view, search, orderBy, category } = useStore(({ draft }) => draft);
  return (
    <div className="toolbar">
      <ViewSwitch
        labels={{ cards: 'Cards', table: 'Table' }}
        view={view}
        onChange={(next) => update('draft', { view: next })}
      />
      <TextInput
        type="search"
        aria-label="Find a player"
        placeholder="Find a player"
        maxLength={200}
        value={search}
        onChange={(next) => update('draft', { search: next })}
      />
      {view === 'cards' ? (
        <select
          aria-label="Order"
          value={orderBy}
          onChange={({ target }) => update('draft', ORDERS[target.selectedIndex]!.first)}
        >
          {ORDERS.map(({ label, first }) => (
            <option key={label} value={first.orderBy}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <select
          aria-label="Category"
          value={category}
          onChange={({ target }) => update('draft', { category: target.value as DraftCategory })}
        >
          <option value="">All categories</option>
          {CATEGORY_ORDER.map((each) => (
            <option key={each} value={each}>
              {CATEGORIES[each]} ({formatNumber(board[`${each}_COUNT`])})
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
