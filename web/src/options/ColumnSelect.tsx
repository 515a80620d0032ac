import type { ReactNode } from 'react';
import { choose, findColumn, idOf, isSameColumn } from '../state/choices';
import { type SourceName, useStore } from '../state/store';
import { columnsIn, labelOf, useTable } from './table-context';

/** Roles of which only one can be chosen. */
const RIVALS: Partial<Record<string, string>> = { score: 'rank', rank: 'score' };

/** One role's column, from either table unless `only` names one. */
export function ColumnSelect({ role, only }: { role: string; only?: SourceName }): ReactNode {
  const table = useTable();
  const sources = useStore((state) => state.sources);
  const names = (only ? [only] : [table.tab, 'joined' as const]).filter(
    (name) => columnsIn(table, name).length > 0,
  );
  const [chosen] = names.flatMap((name) => {
    const column = findColumn(sources[name].choices.columns[role], columnsIn(table, name));
    return column ? `${name} ${column.position}` : [];
  });
  const found = names.flatMap((name) => columnsIn(table, name)).filter((column) => column.role === role);
  const automatic = found.length > 0 ? `${found.map(({ header }) => header).join(' + ')} (found)` : 'None';

  function change(value: string): void {
    for (const name of names) {
      const all = columnsIn(table, name);
      const column = all.find(({ position }) => value === `${name} ${position}`);
      const own = column && idOf(column, all);
      choose(name, ({ columns }) => {
        const others = Object.entries(columns).filter(
          ([other, taken]) => other !== role && other !== RIVALS[role] && !(own && isSameColumn(taken, own)),
        );
        return { columns: Object.fromEntries(own ? [...others, [role, own]] : others) };
      });
    }
  }

  return (
    <label className="field">
      {table.roles[role]}
      {only === 'joined' && ' in the second table'}
      <select
        data-control={`${role} column of ${only ?? 'any'}`}
        value={chosen ?? ''}
        onChange={({ target }) => change(target.value)}
      >
        <option value="">{chosen ? 'Automatic' : automatic}</option>
        {names.map((name) => (
          <optgroup key={name} label={name === 'joined' ? 'Second table' : 'Columns'}>
            {columnsIn(table, name).map((column) => (
              <option key={column.position} value={`${name} ${column.position}`}>
                {labelOf(column)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
