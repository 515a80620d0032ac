import { del, get, update } from 'idb-keyval';
import { create } from 'zustand';
import { INITIAL, type Source, type State, type Table, useStore } from './store';

const KEY = 'umpire';
/** A new key in `State` needs only its value in `INITIAL`. Any other change needs a new version, and a migration in `read`. */
const VERSION = 1;

/** Only what the user has changed is saved, so that one browser tab never writes over what another did. */
type Changes = Partial<Omit<State, 'sources'>> & { readonly sources?: Partial<State['sources']> };

interface Saved {
  readonly version: number;
  readonly state: Changes;
}

/** False once the browser has refused to keep the state, as a private window or a full disk may. */
export const useIsSaving = create(() => true);

const otherTabs = new BroadcastChannel(KEY);

/** Loads the state, and from then on saves it and shares it with the app's other browser tabs. */
export async function keepSaved(): Promise<void> {
  let isReceiving = false;
  function receive(changes: Changes): void {
    isReceiving = true;
    useStore.setState((state) => withDefaults(merge(state, changes), INITIAL));
    isReceiving = false;
  }

  // IndexedDB, since a table can be larger than all of `localStorage`.
  const loaded = attempt(() => get<Saved>(KEY)).then((saved) => receive(read(saved)));
  // A change is announced once it is saved, so a tab that is loading either reads it or hears of it.
  otherTabs.onmessage = async ({ data }: MessageEvent<Changes | 'forget'>) => {
    await loaded;
    if (data === 'forget') location.reload();
    else receive({ ...data, tab: useStore.getState().tab });
  };
  await loaded;

  useStore.subscribe((state, before) => {
    if (isReceiving) return;
    const sources = Object.entries(changed(state.sources, before.sources));
    const changes: Changes = {
      ...changed(state, before),
      sources: Object.fromEntries(sources.map(([name, source]) => [name, savable(source)])),
    };
    const save = (old?: Saved): Saved => ({ version: VERSION, state: merge(read(old), changes) });
    void attempt(() => update(KEY, save)).then(() => otherTabs.postMessage(changes));
  });
}

/** Reloads too, since the editors remember old texts in order to undo. */
export async function forgetEverything(): Promise<void> {
  await attempt(() => del(KEY));
  otherTabs.postMessage('forget');
  location.reload();
}

function read(saved: Saved | undefined): Changes {
  return saved?.version === VERSION ? saved.state : {};
}

function merge<Base extends Changes>(base: Base, changes: Changes): Base {
  return { ...base, ...changes, sources: { ...base.sources, ...changes.sources } };
}

/** Fills in, at any depth, the keys that are newer than what was saved. Parts that lack none stay the same objects. */
function withDefaults<Value>(saved: Value, defaults: unknown): Value {
  if (saved === undefined) return defaults as Value;
  if (!isRecord(saved) || !isRecord(defaults)) return saved;
  // The table before a source's is a table too.
  const all = saved.previous ? { ...defaults, previous: { choices: defaults.choices } } : defaults;
  const filled = Object.entries(all).map(([key, part]) => [key, withDefaults(saved[key], part)] as const);
  return filled.every(([key, part]) => part === saved[key])
    ? saved
    : { ...saved, ...Object.fromEntries(filled) };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function changed<Parts extends object>(now: Parts, before: Parts): Partial<Parts> {
  const entries = Object.entries(now).filter(([key, part]) => part !== before[key as keyof Parts]);
  return Object.fromEntries(entries) as Partial<Parts>;
}

/** A file's bytes are not kept. So one that has given no text is forgotten, and the table before it stays. */
function savable({ previous, edition, ...table }: Source): Source {
  const withoutBytes = ({ text, choices, file }: Table): Table => ({
    text,
    choices,
    file: file && !file.problem ? { ...file, versions: undefined, chosen: undefined } : undefined,
  });
  if (previous && table.file?.problem) return { ...withoutBytes(previous), edition };
  return { ...withoutBytes(table), edition, previous: previous && withoutBytes(previous) };
}

async function attempt<Value>(action: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await action();
  } catch {
    useIsSaving.setState(false, true);
    return undefined;
  }
}
