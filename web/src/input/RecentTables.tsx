import type { ReactNode } from 'react';
import { isOwnWork, removeTable, reopenTable, tablesOf } from '../state/recent';
import { type SourceName, type Table, useStore } from '../state/store';
import { describeFile, useSource } from '../state/tables';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function labelOf(table: Table): string {
  return describeFile(table) ?? table.text.slice(0, 200).trim().replaceAll('\n', ' / ').slice(0, 60);
}

/** The earlier tables. Each comes back with its edits, its file and its choices. */
export function RecentTables({ source }: { source: SourceName }): ReactNode {
  const tables = useStore((state) => state.tables);
  const shown = useSource(source);
  const earlier = tablesOf(source, { tables }).filter((table) => table !== shown && isOwnWork(table));
  const isJoined = ({ id }: Table): boolean =>
    Object.values(tables).some(({ choices }) => choices.isJoining && choices.joined === id);
  if (earlier.length === 0) return null;
  return (
    <details className="recent">
      <summary>Recent tables ({earlier.length})</summary>
      <ul>
        {earlier.map((table) => (
          <li key={table.id} className="row">
            <button className="link" onClick={() => reopenTable(table)}>
              {labelOf(table)} <small>{TIME.format(table.usedAt)}</small>
            </button>
            {!isJoined(table) && (
              <button
                aria-label={`Remove ${labelOf(table)}`}
                onClick={() => confirm(`Remove “${labelOf(table)}” from this browser?`) && removeTable(table)}
              >
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
