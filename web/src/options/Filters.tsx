import { type ReactNode, type SubmitEvent, useState } from 'react';
import { choose, findColumn, idOf } from '../state/choices';
import { type SourceName, useStore } from '../state/store';
import { columnsIn, labelOf, useTable } from './table-context';
import { ValueFilter } from './ValueFilter';

/** One table's filters, and the way to add another. */
export function Filters({ source }: { source: SourceName }): ReactNode {
  const columns = columnsIn(useTable(), source);
  const { filters } = useStore(({ sources }) => sources[source].choices);
  const [position, setPosition] = useState('');
  // A refusal may list no columns, and a filter may be its cause.
  const shown = filters.filter(({ column }) => columns.length === 0 || findColumn(column, columns));
  const taken = shown.map(({ column }) => findColumn(column, columns));
  const free = columns.filter((column) => !taken.includes(column));
  const next = free.find((column) => column.position === Number(position));
  if (free.length + shown.length === 0) return null;

  // An arrow key changes a closed select at once, so choosing a column must not be what adds its filter.
  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (!next) return;
    choose(source, () => ({
      filters: [...filters, { column: idOf(next, columns), keeps: true, values: [] }],
    }));
    setPosition('');
  }

  return (
    <fieldset className="stack" tabIndex={-1}>
      <legend>{source === 'joined' ? 'Rows of the second table' : 'Rows'}</legend>
      {shown.map(({ column }) => (
        <ValueFilter key={`${column.index} ${column.header}`} source={source} id={column} />
      ))}
      <form className="row adder" onSubmit={add}>
        <select
          aria-label="Column to filter by"
          required
          value={next ? position : ''}
          onChange={({ target }) => setPosition(target.value)}
        >
          <option value="">Filter by a column…</option>
          {free.map((column) => (
            <option key={column.position} value={column.position}>
              {labelOf(column)}
            </option>
          ))}
        </select>
        <button>Add filter</button>
      </form>
    </fieldset>
  );
}
