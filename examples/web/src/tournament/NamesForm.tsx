import type { ReactNode, SubmitEvent } from 'react';
import { choicesOf, choose } from '../state/choices';
import { useStore } from '../state/store';

const SEATS = [1, 2, 3];

/** Names for the three players, in place of those in the log. */
export function NamesForm(): ReactNode {
  const { names } = useStore(({ sources }) => choicesOf(sources.tournament));
  const save = (next: string[] | undefined): void => choose('tournament', [], () => ({ names: next }));

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    save(new FormData(event.currentTarget).getAll('name').map((name) => String(name).trim()));
  }

  return (
    <form key={String(names)} className="names" aria-label="Names" onSubmit={submit}>
      {SEATS.map((seat) => (
        <label key={seat} className="field">
          Seat {seat}
          <input name="name" required pattern=".*\S.*" defaultValue={names?.[seat - 1]} />
        </label>
      ))}
      <div className="row">
        <button>Use these names</button>
        {names && (
          <button type="button" onClick={() => save(undefined)}>
            Reset
          </button>
        )}
      </div>
    </form>
  );
}
