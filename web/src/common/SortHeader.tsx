import type { ReactNode } from 'react';
import type { Sorting } from '../state/store';

interface Props<Order> {
  label: string;
  /** What a first press sorts by. A second reverses it. */
  first: Sorting<Order>;
  sorting: Sorting<Order>;
  onSort: (sorting: Sorting<Order>) => void;
}

export function SortHeader<Order>({ label, first, sorting, onSort }: Props<Order>): ReactNode {
  const isSorted = sorting.orderBy === first.orderBy;
  const direction = sorting.descending ? 'descending' : 'ascending';
  return (
    <th aria-sort={isSorted ? direction : undefined}>
      <button
        className="link"
        onClick={() => onSort(isSorted ? { ...first, descending: !sorting.descending } : first)}
      >
        {label}
      </button>
    </th>
  );
}
