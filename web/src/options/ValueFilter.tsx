import { type ReactNode, type SubmitEvent, useState } from 'react';
import { findColumn } from '../state/columns';
import type { Filter, SourceName } from '../state/store';
import { choose, useSource } from '../state/tables';
import { columnsIn, useTable } from './table-context';

/** A filter. Its values are ticked where the server lists them, and typed where they are too many. */
export function ValueFilter({ source, filter }: { source: SourceName; filter: Filter }): ReactNode {
  const [typed, setTyped] = useState('');
  const { filters } = useSource(source).choices;
  const column = findColumn(filter.column, columnsIn(useTable(), source));
  const header = filter.column.header || `column ${column?.position ?? 'without a header'}`;
  // What is to be left out is usually a word among numbers.
  const isNumber = (value: string): number => Number(!filter.keeps && /^\d/.test(value));
  const listed = [...new Set([...(column?.values ?? []), ...filter.values])].toSorted(
    (a, b) => isNumber(a) - isNumber(b),
  );

  function save(changes: Partial<Filter> | undefined): void {
    const changed = changes ? [{ ...filter, ...changes }] : [];
    choose(source, {
      filters: filters.toSpliced(filters.indexOf(filter), 1, ...changed),
    });
  }

  function toggle(value: string, isOn: boolean): void {
    save({ values: [...filter.values.filter((other) => other !== value), ...(isOn ? [value] : [])] });
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    toggle(typed.trim(), true);
    setTyped('');
  }

  return (
    <div className="filter" role="group" aria-label={`Filter by ${header}`}>
      <div className="row">
        <select
          aria-label="What the filter does"
          value={String(filter.keeps)}
          onChange={({ target }) => save({ keeps: target.value === 'true' })}
        >
          <option value="true">Keep only</option>
          <option value="false">Leave out</option>
        </select>
        <b>{header}</b>
        <button aria-label="Remove the filter" onClick={() => save(undefined)}>
          ×
        </button>
      </div>
      <div className="values">
        {listed.map((value) => (
          <label key={value} className="check">
            <input
              type="checkbox"
              checked={filter.values.includes(value)}
              onChange={({ target }) => toggle(value, target.checked)}
            />
            {value || '(empty)'}
          </label>
        ))}
      </div>
      {!column?.values && (
        <form className="row" onSubmit={add}>
          <input
            aria-label="Value"
            placeholder="A value, or nothing for empty"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <button>Add</button>
        </form>
      )}
    </div>
  );
}
