import { type ReactNode, type SubmitEvent, useState } from 'react';
import { type Column, labelOf } from './table-context';

interface Props {
  label: string;
  placeholder: string;
  action: string;
  columns: readonly Column[];
  onAdd: (column: Column) => void;
}

/** An arrow key changes a closed select at once, so choosing a column must not be what adds it. */
export function ColumnAdder({ label, placeholder, action, columns, onAdd }: Props): ReactNode {
  const [position, setPosition] = useState('');
  const next = columns.find((column) => column.position === Number(position));

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (next) onAdd(next);
    setPosition('');
  }

  return (
    <form className="row adder" onSubmit={add}>
      <select
        aria-label={label}
        required
        value={next ? position : ''}
        onChange={({ target }) => setPosition(target.value)}
      >
        <option value="">{placeholder}</option>
        {columns.map((column) => (
          <option key={column.position} value={column.position}>
            {labelOf(column)}
          </option>
        ))}
      </select>
      <button>{action}</button>
    </form>
  );
}
