import type { ReactNode } from 'react';
import { useTable } from '../options/table-context';
import type { Choice } from './issues';

/** A choice holds whole values, so none is taken while a newer request may have changed them. */
export function ChoiceButtons({
  choices = [],
  onTake,
}: {
  choices?: readonly Choice[];
  onTake: (choice: Choice) => void;
}): ReactNode {
  const { loading } = useTable();
  return choices.map((choice, index) => (
    <button key={index} className="choice" aria-disabled={loading} onClick={() => !loading && onTake(choice)}>
      {choice.summary}
    </button>
  ));
}
