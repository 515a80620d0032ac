import type { ReactNode } from 'react';
import { describeChoices } from '../state/choices';
import { isOwn } from '../state/recent';
import { type SourceName, type Table, useStore } from '../state/store';
import { lastSwitch, useSwitches } from '../state/switching';
import { isBlank, titleOf } from '../state/tables';

/** Says so whenever Undo or Redo would lead to another table, and when choices came from an older copy. */
export function SwitchNote({ source }: { source: SourceName }): ReactNode {
  useSwitches();
  const last = useStore((state) => lastSwitch(source, state));
  return (
    <p className="hint switch" aria-live="polite">
      {last?.older &&
        describeChoices(last.came.choices).length > 0 &&
        `Kept the choices of its older copy, ${nameOf(last.older)}. `}
      {last?.key === 'Undo' && `Undo goes back to ${nameOf(last.left)}.`}
      {last?.key === 'Redo' && `Went back to this table. Redo returns to ${nameOf(last.left)}.`}
    </p>
  );
}

function nameOf(table: Table): string {
  if (table.file || isOwn(table)) return `“${titleOf(table)}”`;
  return isBlank(table) ? 'the empty table' : 'the sample';
}
