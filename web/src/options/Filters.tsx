import type { ReactNode } from 'react';
import { findColumn, idOf } from '../state/columns';
import type { SourceName } from '../state/store';
import { choose, useSource } from '../state/tables';
import { ColumnAdder } from './ColumnAdder';
import { columnsIn, useTable } from './table-context';
import { ValueFilter } from './ValueFilter';

/** One table's filters, and the way to add another. */
export function Filters({ source }: { source: SourceName }): ReactNode {
  const columns = columnsIn(useTable(), source);
  const { filters } = useSource(source).choices;
  // A refusal may list no columns, and a filter may be its cause.
  const shown = filters.filter(({ column }) => columns.length === 0 || findColumn(column, columns));
  const taken = shown.map(({ column }) => findColumn(column, columns));
  const free = columns.filter((column) => !taken.includes(column));
  if (free.length + shown.length === 0) return null;

  return (
    <fieldset className="stack" tabIndex={-1}>
      <legend>{source === 'joined' ? 'Rows of the second table' : 'Rows'}</legend>
      {shown.map((filter) => (
        <ValueFilter
          key={`${filter.column.index} ${filter.column.header} ${filters.indexOf(filter)}`}
          source={source}
          filter={filter}
        />
      ))}
      <ColumnAdder
        label="Column to filter by"
        placeholder="Filter by a column…"
        action="Add filter"
        columns={free}
        onAdd={(column) =>
          choose(source, {
            filters: [...filters, { column: idOf(column, columns), keeps: true, values: [] }],
          })
        }
      />
    </fieldset>
  );
}
