import type { ReactNode } from 'react';

interface Props<View> {
  /** False for a view that is not on offer. */
  labels: Readonly<Record<View & string, string | false>>;
  view: View;
  onChange: (view: View) => void;
}

export function ViewSwitch<View extends string>({ labels, view, onChange }: Props<View>): ReactNode {
  return (
    <div className="view-switch" role="group" aria-label="View">
      {(Object.keys(labels) as View[])
        .filter((name) => labels[name])
        .map((name) => (
          <button key={name} aria-pressed={name === view} onClick={() => onChange(name)}>
            {labels[name]}
          </button>
        ))}
    </div>
  );
}
