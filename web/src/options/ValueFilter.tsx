import { type ReactNode, type SubmitEvent, useState } from 'react';
import { choose, findColumn, isSameColumn } from '../state/choices';
import { type ColumnId, type Filter, type SourceName, useStore } from '../state/store';
import { columnsIn, useTable } from './table-context';

interface Props {
  source: SourceName;
  id: ColumnId;
  /** What ticking a value does, until the filter exists. */
  keeps?: boolean;
}

/** The filter on one column. Its values are ticked where the server lists them, and typed where they are too many. */
export function ValueFilter({ source, id, keeps = true }: Props): ReactNode {
  const table = useTable();
  const [typed, setTyped] = useState('');
  const isOwn = (each: Filter): boolean => isSameColumn(each.column, id);
  const saved = useStore(({ sources }) => sources[source].choices.filters.find(isOwn));
  const filter: Filter = saved ?? { column: id, keeps, values: [] };
  const column = findColumn(id, columnsIn(table, source));
  const header = id.header || `column ${column?.position ?? 'without a header'}`;
  // What is to be left out is usually a word among numbers.
  const isNumber = (value: string): number => Number(!filter.keeps && /^\d/.test(value));
  const listed = [...new Set([...(column?.values ?? []), ...filter.values])].toSorted(
    (a, b) => isNumber(a) - isNumber(b),
  );

  function save(changes: Partial<Filter> | undefined): void {
    choose(source, ({ filters }) => ({
      filters: (saved ? filters : [...filters, filter]).flatMap((each) =>
        isOwn(each) ? (changes ? { ...each, ...changes } : []) : each,
      ),
    }));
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
        {saved && (
          <button aria-label="Remove the filter" onClick={() => save(undefined)}>
            ×
          </button>
        )}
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
