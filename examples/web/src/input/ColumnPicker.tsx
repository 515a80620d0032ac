import type { ReactNode } from 'react';
import { type Candidate, inputErrorOf } from '../common/issues';

interface Choice {
  readonly candidates: readonly Candidate[];
  /** A position such as "#3". Empty until one is picked. */
  readonly column: string;
}

/** By role. */
export type Choices = Readonly<Record<string, Choice>>;

/** The choices as a `columns` argument. */
export function columnsOf(choices: Choices): Record<string, string> {
  const made = Object.entries(choices).filter(([, { column }]) => column !== '');
  return Object.fromEntries(made.map(([role, { column }]) => [role, column]));
}

interface Props {
  error: unknown;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** A list for each role that the server could not settle. It stays once answered, so a choice can be changed. */
export function ColumnPicker({ error, choices, onChange }: Props): ReactNode {
  const asked = { ...choices };
  for (const { path, candidates } of inputErrorOf(error)?.issues ?? []) {
    if (candidates && path?.[0] === 'columns') asked[String(path[1])] ??= { candidates, column: '' };
  }

  return Object.entries(asked).map(([role, { candidates, column }]) => (
    <label key={role} className="picker">
      Column for {role}
      <select
        value={column}
        onChange={({ target }) => onChange({ ...asked, [role]: { candidates, column: target.value } })}
      >
        <option value="">Choose…</option>
        {candidates.map((candidate) => (
          <option key={candidate.column} value={`#${candidate.column}`}>
            {candidate.column}: {candidate.header || '(no header)'}
          </option>
        ))}
      </select>
    </label>
  ));
}
