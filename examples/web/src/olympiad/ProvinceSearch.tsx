import { type ReactNode, type SubmitEvent, useState } from 'react';

export function ProvinceSearch({ onPick }: { onPick: (name: string) => void }): ReactNode {
  const [name, setName] = useState('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onPick(name.trim());
  }

  return (
    <form className="search" role="search" onSubmit={submit}>
      <input
        type="search"
        aria-label="Province name"
        placeholder="Province name"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <button>Find</button>
    </form>
  );
}
