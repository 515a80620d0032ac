import type { ReactNode } from 'react';
import { ROLES } from '../options/roles';
import { useTable } from '../options/table-context';
import type { DroppedChoice } from '../options/useTableArguments';
import { choose, tableOf } from '../state/tables';

/** Choices that the result is without. Until they are forgotten, they come back if their headers do. */
export function Dropped({ choices }: { choices: readonly DroppedChoice[] }): ReactNode {
  const roles = ROLES[useTable().tab];
  if (choices.length === 0) return null;

  function forget(): void {
    for (const { source, column } of choices) {
      const { columns, filters, groupBy } = tableOf(source).choices;
      choose(source, {
        columns: Object.fromEntries(Object.entries(columns).filter(([, other]) => other !== column)),
        filters: filters.filter((other) => other.column !== column),
        groupBy: groupBy?.filter((other) => other !== column),
      });
    }
  }

  return (
    <section className="warnings" aria-label="Dropped choices" aria-live="polite">
      <ul>
        {choices.map(({ source, column, use }, index) => (
          <li key={index}>
            Your {use in roles ? `pick for “${roles[use]}”` : use} is dropped: its column “{column.header}” is
            not found in {source === 'joined' ? 'the second' : 'this'} table.
          </li>
        ))}
      </ul>
      <button onClick={forget}>Dismiss</button>
    </section>
  );
}
