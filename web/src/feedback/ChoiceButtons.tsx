import type { ReactNode } from 'react';
import type { Choice } from './issues';

/** The end of a summary, as in "Keep only 2031: keeps 4 of 8 rows". */
const EFFECT = /(?<=:) [^":]*$/;

interface Props {
  choices?: readonly Choice[];
  /** A choice holds whole values, so none is taken while a newer request may have changed them. */
  isWaiting?: boolean;
  onTake: (choice: Choice) => void;
}

export function ChoiceButtons({ choices = [], isWaiting = false, onTake }: Props): ReactNode {
  return choices.map((choice) => (
    // By its words, so that the focus never stays on a button that has come to mean something else.
    <button
      key={choice.summary}
      className="choice"
      aria-disabled={isWaiting}
      onClick={() => !isWaiting && onTake(choice)}
    >
      {choice.summary.replace(EFFECT, '')}
      <span className="hint">{EFFECT.exec(choice.summary)}</span>
    </button>
  ));
}
