import { type ReactNode, useState } from 'react';
import { counted } from '../common/format';
import { describeChoices } from '../state/choices';
import { entryOf, removeEntry, tablesOf } from '../state/recent';
import { type SourceName, type Table, useStore } from '../state/store';
import { reopenTable } from '../state/switching';
import { excerptOf, titleOf, useSource } from '../state/tables';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** The earlier tables. Each comes back with its edits, its file and its choices. */
export function RecentTables({ source }: { source: SourceName }): ReactNode {
  const tables = useStore((state) => state.tables);
  const [isOpen, setIsOpen] = useState(false);
  const all = [useSource(source), ...tablesOf(source, { tables })];
  const entries = all.filter((table, at) => at === all.findIndex((each) => entryOf(each) === entryOf(table)));
  const isJoined = (table: Table): boolean =>
    Object.values(tables).some(
      ({ choices: { isJoining, joined = '' } }) =>
        isJoining && tables[joined] && entryOf(tables[joined]) === entryOf(table),
    );
  if (entries.length === 1) return null;
  return (
    <details className="recent" open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>Recent tables ({entries.length - 1})</summary>
      <ul>
        {entries.slice(1).map(
          (table) =>
            isOpen && (
              <li key={table.id} className="row">
                <button className="link" onClick={() => reopenTable(table)}>
                  {titleOf(table)} <small>{detailsOf(table, entries)}</small>
                </button>
                {!isJoined(table) && (
                  <button
                    aria-label={`Remove ${titleOf(table)}`}
                    onClick={() =>
                      confirm(`Remove “${titleOf(table)}” from this browser?`) && removeEntry(table)
                    }
                  >
                    ×
                  </button>
                )}
              </li>
            ),
        )}
      </ul>
    </details>
  );
}

/** What tells it from the rest. Where two have one title, that includes the first line in which they differ. */
function detailsOf(table: Table, all: readonly Table[]): string {
  const lines = table.text.trimEnd().split('\n');
  const alike = all.find((other) => other !== table && titleOf(other) === titleOf(table))?.text.split('\n');
  const at = alike ? lines.findIndex((line, index) => line !== alike[index]) : -1;
  const difference = at < 0 ? [] : [`line ${at + 1} is “${excerptOf(lines[at]!)}”`];
  return [
    TIME.format(table.usedAt),
    counted(lines.length, 'line'),
    ...difference,
    ...describeChoices(table.choices),
  ].join('; ');
}
