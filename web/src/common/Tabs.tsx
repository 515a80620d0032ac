import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';

export interface Tab<Name> {
  readonly name: Name;
  readonly label: string;
  readonly panel: ReactNode;
}

interface Props<Name> {
  label: string;
  tabs: readonly Tab<Name>[];
  selected: Name;
  onSelect: (name: Name) => void;
}

/** ARIA tabs. A panel is mounted when it is first shown and then stays, so that its editor can still undo. */
export function Tabs<Name extends string>({ label, tabs, selected, onSelect }: Props<Name>): ReactNode {
  const id = useId();
  const [seen, setSeen] = useState([selected]);
  if (!seen.includes(selected)) setSeen([...seen, selected]);

  function move(event: KeyboardEvent<HTMLElement>): void {
    const index = tabs.findIndex(({ name }) => name === selected);
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = event.currentTarget.querySelectorAll('button')[(target + tabs.length) % tabs.length];
    next?.focus();
    next?.click();
  }

  return (
    <>
      <div role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map(({ name, label }) => (
          <button
            key={name}
            role="tab"
            id={`${id}-tab-${name}`}
            aria-controls={`${id}-panel-${name}`}
            aria-selected={name === selected}
            tabIndex={name === selected ? 0 : -1}
            onClick={() => onSelect(name)}
          >
            {label}
          </button>
        ))}
      </div>
      {tabs.map(({ name, panel }) => (
        <div
          key={name}
          role="tabpanel"
          id={`${id}-panel-${name}`}
          aria-labelledby={`${id}-tab-${name}`}
          hidden={name !== selected}
        >
          {seen.includes(name) && panel}
        </div>
      ))}
    </>
  );
}
