import type { ReactNode } from 'react';
import { describeChoices } from '../state/choices';
import type { Choices, Table } from '../state/store';
import { choose, revise } from '../state/tables';

/** Says what a result file records, and offers the choices of the table before. Each can be taken in one click. */
export function OtherChoices({ table: { source, choices, recorded, offer } }: { table: Table }): ReactNode {
  const inWords = (each?: Choices): string => (each ? describeChoices(each).join('; ') : '');
  const [own, ofFile, last] = [choices, recorded, offer].map(inWords);
  const isAsRecorded = ofFile === own;
  return (
    <>
      {recorded && (ofFile || !isAsRecorded) && (
        <div className="scope remedies">
          <p>
            {isAsRecorded
              ? 'This result file is shown with the options that it records'
              : 'Your choices differ from the options of this result file, which are'}
            : {ofFile || 'the standard ones'}.
          </p>
          {!isAsRecorded && (
            <button onClick={() => revise(source, { choices: recorded })}>Use the file’s options</button>
          )}
        </div>
      )}
      {offer && last !== own && (
        <div className="scope remedies">
          <p>
            The last {source === 'joined' && 'second '}table had: {last}.
          </p>
          <button
            onClick={() => {
              choose(source, offer);
              revise(source, { offer: undefined });
            }}
          >
            Use the last choices
          </button>
          <button onClick={() => revise(source, { offer: undefined })}>No, thanks</button>
        </div>
      )}
    </>
  );
}
