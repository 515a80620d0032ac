import { type IDBPDatabase, openDB } from 'idb';
import { create } from 'zustand';
import { migrateVersion1, upgraded } from './migrate';
import { tidied, withShown } from './recent';
import { type State, type Table, useStore } from './store';
import { noteTyping } from './typing';

/**
 * That of the database. A new value in `State` needs only its default in `INITIAL`, and a new key of a table must be optional.
 * Any other change needs a new version, and a migration in `upgrade`.
 */
const VERSION = 2;
const NAME = `umpire ${VERSION}`;
const STORE = 'state';

/** One value of the state. Only those that change are saved, so a browser tab never writes over another's work. */
type Entry = readonly [section: keyof State, key: string, value: unknown];

/** A private window or a full disk may refuse. What a later version of the app has saved is left alone. */
export const useSaving = create<'on' | 'refused' | 'outdated'>(() => 'on');

const otherTabs = new BroadcastChannel(NAME);
const unsaved = new Map<string, Entry>();
let database: IDBPDatabase | undefined;
let writeCount = 0;

/** Loads the state, and from then on saves it and shares it with the app's other browser tabs. */
export async function keepSaved(): Promise<void> {
  let isReceiving = false;
  function receive(entries: readonly Entry[]): void {
    isReceiving = true;
    useStore.setState((state) => entries.reduce(withEntry, state));
    isReceiving = false;
  }

  const loaded = load().then(receive, (error: Error) =>
    stop(error.name === 'VersionError' ? 'outdated' : 'refused'),
  );
  // A change is announced once it is saved, so a tab that is loading either reads it or hears of it.
  otherTabs.onmessage = async ({ data }: MessageEvent<Entry[] | 'forget'>) => {
    await loaded;
    if (data === 'forget') return startAfresh();
    const before = useStore.getState();
    noteTyping();
    receive(data.filter(isShared));
    useStore.setState((state) => withShown(state, before));
  };
  await loaded;

  useStore.subscribe((state, before) => {
    if (isReceiving) return;
    for (const entry of changesOf(state, before)) unsaved.set(`${entry[0]} ${entry[1]}`, entry);
    // A large table takes longer to write than a key to press, so changes gather behind a write.
    if (writeCount === 0) void save();
  });
  addEventListener('beforeunload', (event) => {
    void save();
    if (writeCount > 0) event.preventDefault();
  });
  if (database) await migrateVersion1(save).catch(() => useSaving.setState('refused', true));
  useStore.setState((state) => tidied(state));
}

/** Reloads too, since the editors remember old texts in order to undo. */
export async function forgetEverything(): Promise<void> {
  unsaved.clear();
  await database?.clear(STORE);
  otherTabs.postMessage('forget');
  startAfresh();
}

async function load(): Promise<Entry[]> {
  // IndexedDB, since a table can be larger than all of `localStorage`.
  database = await openDB('umpire', VERSION, {
    upgrade: (fresh) => void fresh.createObjectStore(STORE),
    blocking: () => stop('outdated'),
  });
  const own: Entry[] = JSON.parse(sessionStorage.getItem(NAME) ?? '[]');
  addEventListener('pagehide', keepOwn);
  const saved: Entry[] = await database.getAll(STORE);
  return [...saved, ...own].map(([section, key, value]) => [
    section,
    key,
    section === 'tables' ? upgraded(value as Table) : value,
  ]);
}

/** Browser tabs share their tables, and each has its own choice of what to show. A new one starts from the latest. */
function isShared([section]: Entry): boolean {
  return section === 'tables' || section === 'files';
}

function keepOwn(): void {
  sessionStorage.setItem(
    NAME,
    JSON.stringify(changesOf(useStore.getState()).filter((entry) => !isShared(entry))),
  );
}

function startAfresh(): void {
  removeEventListener('pagehide', keepOwn);
  sessionStorage.removeItem(NAME);
  location.reload();
}

function stop(reason: 'refused' | 'outdated'): void {
  database?.close();
  database = undefined;
  useSaving.setState(reason, true);
}

/** Says whether all is saved. The writing starts before this returns, so it outlives a page that is being left. */
async function save(): Promise<boolean> {
  if (!database || unsaved.size === 0) return database !== undefined;
  const written = new Map(unsaved);
  writeCount++;
  try {
    const transaction = database.transaction(STORE, 'readwrite');
    const { store } = transaction;
    const requests = [...written].map(([key, entry]) =>
      entry[2] === undefined ? store.delete(key) : store.put(entry, key),
    );
    transaction.commit();
    await Promise.all([...requests, transaction.done]);
  } catch {
    useSaving.setState('refused', true);
    return false;
  } finally {
    writeCount--;
  }
  for (const [key, entry] of written) if (unsaved.get(key) === entry) unsaved.delete(key);
  otherTabs.postMessage([...written.values()]);
  if (database) useSaving.setState('on', true);
  return save();
}

function withEntry(state: State, [section, key, value]: Entry): State {
  const values: Record<string, unknown> = { ...state[section], [key]: value };
  if (value === undefined) delete values[key];
  return { ...state, [section]: values };
}

function changesOf(state: State, before?: State): Entry[] {
  return (Object.keys(state) as (keyof State)[]).flatMap((section) => {
    const now: Record<string, unknown> = { ...state[section] };
    const last: Record<string, unknown> = { ...before?.[section] };
    return Object.keys({ ...last, ...now })
      .filter((key) => now[key] !== last[key])
      .map((key): Entry => [section, key, now[key]]);
  });
}
