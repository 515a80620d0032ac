import { withShown } from './recent';
import { type State, useStore } from './store';

/** One value of the state, which is undefined once it is removed. Only those that change are saved and passed to other browser tabs. */
export type Entry = readonly [section: keyof State, key: string, value: unknown];

let received: State | undefined;

export function keyOf([section, key]: Entry): string {
  return `${section} ${key}`;
}

/** Browser tabs share their tables, and each has its own choice of what to show. A new one starts from the latest. */
export function isShared([section]: Entry): boolean {
  return section === 'tables' || section === 'files';
}

export function changesOf(state: State, before?: State): Entry[] {
  return (Object.keys(state) as (keyof State)[]).flatMap((section) => {
    const now: Record<string, unknown> = { ...state[section] };
    const last: Record<string, unknown> = { ...before?.[section] };
    return Object.keys({ ...last, ...now })
      .filter((key) => now[key] !== last[key])
      .map((key): Entry => [section, key, now[key]]);
  });
}

/** Hears of the changes that are made in this browser tab. */
export function onChanges(listener: (entries: Entry[]) => void): void {
  useStore.subscribe((state, before) => listener(changesOf(state, received ?? before)));
}

/** Takes in what is saved already. If another browser tab has dropped a table that this one shows, keeping it is a change of this one's. */
export function receive(entries: readonly Entry[]): void {
  const before = useStore.getState();
  received = entries.reduce(withEntry, before);
  useStore.setState(withShown(received, before));
  received = undefined;
}

function withEntry(state: State, [section, key, value]: Entry): State {
  const values: Record<string, unknown> = { ...state[section], [key]: value };
  if (value === undefined) delete values[key];
  return { ...state, [section]: values };
}
