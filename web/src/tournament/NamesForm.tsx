import type { ReactNode, SubmitEvent } from 'react';
import { useStateFor } from '../common/useStateFor';
import { choose } from '../state/choices';
import { useStore } from '../state/store';

/** Names for the three players, in place of those in the log. */
export function NamesForm(): ReactNode {
  const names = useStore(({ sources }) => sources.tournament.choices.names);
  const [typed, setTyped] = useStateFor([names], names ?? ['', '', '']);
  const save = (next: string[] | undefined): void => choose('tournament', () => ({ names: next }));
  const folded = typed.map((name) => name.trim().toLowerCase());

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    save(typed.map((name) => name.trim()));
  }

  return (
    <form className="names" aria-label="Names" onSubmit={submit}>
      {typed.map((name, index) => {
        const isTaken = name !== '' && folded.indexOf(folded[index]!) < index;
        return (
          <label key={index} className="field">
            Seat {index + 1}
            <input
              ref={(input) => input?.setCustomValidity(isTaken ? 'Another player has this name.' : '')}
              required
              pattern=".*\S.*"
              value={name}
              onChange={({ target }) => setTyped(typed.with(index, target.value))}
            />
          </label>
        );
      })}
      <div className="row">
        <button data-control="names">Use these names</button>
        {names && (
          <button type="button" data-control="names" onClick={() => save(undefined)}>
            Reset
          </button>
        )}
      </div>
    </form>
  );
}
