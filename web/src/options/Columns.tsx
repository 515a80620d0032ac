import type { ReactNode } from 'react';
import { ColumnSelect } from './ColumnSelect';
import { ROLES } from './roles';
import { columnsIn, useTable } from './table-context';

/** Every role's column, whether it was found or chosen. */
export function Columns(): ReactNode {
  const table = useTable();
  if (table.columns.length === 0) return null;
  return (
    <fieldset className="fields">
      <legend>Columns</legend>
      {Object.keys(ROLES[table.tab]).map((role) => (
        <ColumnSelect key={role} role={role} only={role === 'name' ? table.tab : undefined} />
      ))}
      {columnsIn(table, 'joined').length > 0 && <ColumnSelect role="name" only="joined" />}
    </fieldset>
  );
}
