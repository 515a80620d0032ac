import type { ReactNode } from 'react';
import { choicesOf, choose } from '../state/choices';
import { type SourceName, useStore } from '../state/store';
import { columnsIn, headersIn, labelOf, useTable } from './table-context';

/** Roles of which only one can be chosen. */
const RIVALS: Partial<Record<string, string>> = { score: 'rank', rank: 'score' };

/** One role's column, from either table unless `only` names one. */
export function ColumnSelect({ role, only }: { role: string; only?: SourceName }): ReactNode {
  const table = useTable();
  const sources = useStore((state) => state.sources);
  const names = (only ? [only] : [table.tab, 'joined' as const]).filter(
    (name) => columnsIn(table, name).length > 0,
  );
  const chosenIn = names.find((name) => choicesOf(sources[name]).columns[role]);
  const found = names.flatMap((name) => columnsIn(table, name)).filter((column) => column.role === role);
  const automatic = found.length > 0 ? `${found.map(({ header }) => header).join(' + ')} (found)` : 'None';

  function change(value: string): void {
    const [picked, position] = value.split(' ');
    for (const name of names) {
      choose(name, headersIn(table, name), ({ columns }) => {
        const own = name === picked ? Number(position) : undefined;
        const others = Object.entries(columns).filter(
          ([other, taken]) => other !== role && other !== RIVALS[role] && taken !== own,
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
        value={chosenIn ? `${chosenIn} ${choicesOf(sources[chosenIn]).columns[role]}` : ''}
        onChange={({ target }) => change(target.value)}
      >
        <option value="">{chosenIn ? 'Automatic' : automatic}</option>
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
