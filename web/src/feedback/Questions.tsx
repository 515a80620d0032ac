import type { ReactNode } from 'react';
import { counted } from '../common/format';
import { ChoiceButtons } from './ChoiceButtons';
import type { Choice, Issue } from './issues';
import { LineLink } from './LineLink';

interface Props {
  questions: readonly Issue[];
  isWaiting?: boolean;
  onTake: (choice: Choice, question: Issue) => void;
}

/** The doubts that stand in place of an answer, with a button for each choice. */
export function Questions({ questions, isWaiting, onTake }: Props): ReactNode {
  return (
    <section className="warnings" aria-label="Questions" role="alert">
      <h2>{questions.length > 1 ? counted(questions.length, 'question') : 'A question'} before the answer</h2>
      <ul>
        {questions.map((question) => (
          <li key={question.summary}>
            <p>
              {question.summary} <LineLink {...question} />
            </p>
            <div className="remedies">
              <ChoiceButtons
                choices={question.choices}
                isWaiting={isWaiting}
                onTake={(choice) => onTake(choice, question)}
              />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
