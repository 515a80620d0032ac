import type { ReactNode } from 'react';
import { describeChoices, withOffer } from '../state/choices';
import type { Table } from '../state/store';
import { revise } from '../state/tables';

/** Offers the choices of the table before. */
export function OtherChoices({ table: { source, choices, offer } }: { table: Table }): ReactNode {
  const last = offer && describeChoices(offer).join('; ');
  if (!offer || last === describeChoices(choices).join('; ')) return null;
  return (
    <div className="scope remedies">
      <p>
        The last {source === 'joined' && 'second '}table had: {last}.
      </p>
      <button onClick={() => revise(source, { choices: withOffer(choices, offer), offer: undefined })}>
        Use the last choices
      </button>
      <button onClick={() => revise(source, { offer: undefined })}>No, thanks</button>
    </div>
  );
}
