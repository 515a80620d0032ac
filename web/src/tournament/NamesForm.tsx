import type { ReactNode } from 'react';
import { TextInput } from '../common/TextInput';
import type { Issue } from '../feedback/issues';
import { SettingIssues } from '../feedback/SettingIssues';
import { useTable } from '../options/table-context';
import { choose, useSource } from '../state/tables';

const NO_NAMES = ['', '', ''];

/** The names to send: all three, or none. */
export function namesIn(typed: readonly string[] = NO_NAMES): string[] | undefined {
  const names = typed.map((name) => name.trim());
  return names.every(Boolean) ? names : undefined;
}

/** Names for the three players, in place of those in the log. */
export function NamesForm({ players = [] }: { players?: readonly { readonly name: string }[] }): ReactNode {
  const { names = NO_NAMES } = useSource('tournament').choices;
  const folded = namesIn(names)?.map((name) => name.toLowerCase());
  const issues: Issue[] = useTable().issues.filter(({ path }) => path?.[0] === 'names');
  if (folded && new Set(folded).size < folded.length)
    issues.push({ code: 'SIMILAR_NAMES', summary: 'Two players have the same name.' });

  return (
    <fieldset className="names">
      <legend>Other names for the players</legend>
      {NO_NAMES.map((_, seat) => (
        <TextInput
          key={seat}
          aria-label={`Seat ${seat + 1}`}
          placeholder={players[seat]?.name ?? `Seat ${seat + 1}`}
          value={names[seat] ?? ''}
          onChange={(typed) =>
            choose('tournament', {
              names: NO_NAMES.map((blank, at) => (at === seat ? typed : (names[at] ?? blank))),
            })
          }
        />
      ))}
      {!folded && names.some(Boolean) && <p className="hint">They are used once all three are filled in.</p>}
      <SettingIssues issues={issues} />
    </fieldset>
  );
}
