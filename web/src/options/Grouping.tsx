import type { ReactNode } from 'react';
import { findColumn, idOf } from '../state/columns';
import { type ColumnId, type TabName, update } from '../state/store';
import { choose, useSource } from '../state/tables';
import { ColumnAdder } from './ColumnAdder';
import { columnsIn, useTable } from './table-context';

function regroup(tab: TabName, groupBy: readonly ColumnId[]): void {
  choose(tab, { groupBy });
  if (tab !== 'draft') update(tab, { group: null });
}

/** The columns whose values are each judged apart. */
export function Grouping(): ReactNode {
  const table = useTable();
  const { tab } = table;
  const columns = columnsIn(table, tab);
  const { groupBy = [] } = useSource(tab).choices;
  const taken = groupBy.map((id) => findColumn(id, columns));
  if (columns.length + groupBy.length === 0) return null;

  return (
    <fieldset className="stack" tabIndex={-1}>
      <legend>Groups</legend>
      {groupBy.map((id, index) => (
        <div key={index} className="filter">
          <div className="row">
            <b>Each {id.header || 'value of a column without a header'}</b>
            <button
              aria-label={`Stop grouping by ${id.header}`}
              onClick={() => regroup(tab, groupBy.toSpliced(index, 1))}
            >
              ×
            </button>
          </div>
        </div>
      ))}
      <ColumnAdder
        label="Column to group by"
        placeholder="Group by a column…"
        action="Judge each"
        columns={columns.filter((column) => !taken.includes(column))}
        onAdd={(column) => regroup(tab, [...groupBy, idOf(column, columns)])}
      />
    </fieldset>
  );
}
