import type { ReactNode } from 'react';
import { choicesOf, choose } from '../state/choices';
import { type SourceName, useStore } from '../state/store';
import { columnsIn, headersIn, labelOf, useTable } from './table-context';
import { ValueFilter } from './ValueFilter';

/** One table's filters, and the way to add another. */
export function Filters({ source }: { source: SourceName }): ReactNode {
  const table = useTable();
  const { filters } = useStore(({ sources }) => choicesOf(sources[source]));
  const free = columnsIn(table, source).filter(
    (column) => !filters.some(({ position }) => position === column.position),
  );
  if (free.length + filters.length === 0) return null;

  function add(position: number): void {
    choose(source, headersIn(table, source), () => ({
      filters: [...filters, { position, keeps: true, values: [] }],
    }));
  }

  return (
    <fieldset className="stack">
      <legend>{source === 'joined' ? 'Rows of the second table' : 'Rows'}</legend>
      {filters.map(({ position }) => (
        <ValueFilter key={position} source={source} position={position} />
      ))}
      <select aria-label="Add a filter" value="" onChange={({ target }) => add(Number(target.value))}>
        <option value="" disabled>
          Filter by a column…
        </option>
        {free.map((column) => (
          <option key={column.position} value={column.position}>
            {labelOf(column)}
          </option>
        ))}
      </select>
    </fieldset>
  );
}
