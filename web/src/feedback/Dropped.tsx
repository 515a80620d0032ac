import type { ReactNode } from 'react';
import { useTable } from '../options/table-context';
import type { DroppedChoice } from '../options/useTableArguments';
import { choose, isSameColumn } from '../state/choices';

/** Choices that the result is without. Until they are forgotten, they come back if their headers do. */
export function Dropped({ choices }: { choices: readonly DroppedChoice[] }): ReactNode {
  const { roles } = useTable();
  if (choices.length === 0) return null;

  function forget(): void {
    for (const { source, column, role } of choices) {
      choose(source, ({ columns, filters }) =>
        role
          ? { columns: Object.fromEntries(Object.entries(columns).filter(([other]) => other !== role)) }
          : { filters: filters.filter((other) => !isSameColumn(other.column, column)) },
      );
    }
  }

  return (
    <section className="warnings" aria-label="Dropped choices" aria-live="polite">
      <ul>
        {choices.map(({ source, column, role }, index) => (
          <li key={index}>
            Your {role ? `pick for “${roles[role]}”` : 'filter'} is dropped: its column “{column.header}” is
            not found in {source === 'joined' ? 'the second' : 'this'} table.
          </li>
        ))}
      </ul>
      <button onClick={forget}>Dismiss</button>
    </section>
  );
}
