import { type IDBPDatabase, openDB } from 'idb';
import { create } from 'zustand';
import { changesOf, type Entry, isShared, keyOf, onChanges, receive } from './entries';
import { migrateVersion1, upgraded } from './migrate';
import { isOwn, tidied } from './recent';
import { INITIAL, newId, samplesOf, type Table, useStore } from './store';
import { branchOff } from './switching';
import { noteTyping } from './typing';

/**
 * That of the database. A new value in `State` needs only its default in `INITIAL`, and a new key of a table must be optional.
 * Any other change needs a new version, and a migration in `migrate.ts`.
 */
const VERSION = 3;
const NAME = `umpire ${VERSION}`;
const STORE = 'state';
const RETRY_MS = 5000;

interface Saving {
  /** A browser may give no storage at all. What a later version of the app has saved is left alone. */
  readonly status: 'on' | 'off' | 'outdated';
  /** The latest refusal for each key that is not saved yet, as on a full disk. */
  readonly refused: ReadonlyMap<string, Entry>;
}

export const useSaving = create<Saving>(() => ({ status: 'off', refused: new Map() }));

const unsaved = new Map<string, Entry>();
let database: IDBPDatabase | undefined;
let otherTabs: BroadcastChannel | undefined;
let connecting: Promise<void> | undefined;
let persisting: Promise<boolean> | undefined;
let [isLoaded, isStarted] = [false, false];
let writeCount = 0;

/** Loads the state, and from then on saves it and shares it with the app's other browser tabs. The app works without any of that. */
export async function keepSaved(): Promise<void> {
  await connect();
  isStarted = true;
  // The saved tables may yet come within reach, and those of this visit must not take their ids.
  if (!isLoaded) useStore.setState(samplesOf(newId));
  onChanges((entries) => {
    for (const entry of entries) unsaved.set(keyOf(entry), entry);
    // A large table takes longer to write than a key to press, so changes gather behind a write.
    if (writeCount === 0) void save();
  });
  setInterval(() => {
    const { status, refused } = useSaving.getState();
    if (status === 'off' || (status === 'on' && refused.size > 0)) void connect();
  }, RETRY_MS);
  addEventListener('beforeunload', warnOfLoss);
  // A record that cannot be moved stays for the next visit.
  if (isLoaded) await migrateVersion1(() => save().then(() => unsaved.size === 0)).catch(reportError);
  useStore.setState((state) => tidied(state));
}

/** Reloads too, since the editors remember old texts in order to undo. */
export async function forgetEverything(): Promise<void> {
  await connect();
  unsaved.clear();
  await database?.clear(STORE);
  otherTabs?.postMessage('forget');
  startAfresh();
}

/** Opens the database anew, and gives it all that it lacks. Each step throws in a browser that blocks cookies. */
function connect(): Promise<void> {
  async function open(): Promise<void> {
    // A change is announced once it is saved, so a tab that is loading either reads it or hears of it.
    otherTabs ??= Object.assign(new BroadcastChannel(NAME), { onmessage: hear });
    // IndexedDB, since a table can be larger than all of `localStorage`.
    const opened = await openDB('umpire', VERSION, {
      upgrade: (fresh) => void (fresh.objectStoreNames.contains(STORE) || fresh.createObjectStore(STORE)),
      blocking(_, later) {
        close();
        if (later) useSaving.setState({ status: 'outdated' });
        else void connect();
      },
      terminated: () => void connect(),
    });
    close();
    database = opened;
    if (!isLoaded) await load(opened);
    const keys = new Set(await opened.getAllKeys(STORE));
    for (const entry of changesOf(useStore.getState(), INITIAL))
      if (entry[2] !== undefined && !keys.has(keyOf(entry))) unsaved.set(keyOf(entry), entry);
    void save(true);
  }
  return (connecting ??= open()
    .then(
      () => useSaving.setState({ status: 'on' }),
      (error: Error) => useSaving.setState({ status: error.name === 'VersionError' ? 'outdated' : 'off' }),
    )
    .finally(() => (connecting = undefined)));
}

function close(): void {
  database?.close();
  database = undefined;
}

async function load(opened: IDBPDatabase): Promise<void> {
  const own: Entry[] = JSON.parse(sessionStorage.getItem(NAME) ?? '[]');
  const saved: Entry[] = [...(await opened.getAll(STORE)), ...own];
  receive(saved.filter((entry) => !isStarted || isShared(entry)).map(upgraded));
  isLoaded = true;
  addEventListener('pagehide', keepOwn);
}

async function hear({ data }: MessageEvent<Entry[] | 'forget'>): Promise<void> {
  await connecting;
  if (data === 'forget') return startAfresh();
  noteTyping();
  data.forEach(makeWayFor);
  // What is still to be saved here is the later change.
  receive(data.filter((entry) => isShared(entry) && !unsaved.has(keyOf(entry))));
}

/** Where both tabs have edited a table that this one could not save, this one goes on with a copy, so neither text is lost. */
function makeWayFor(entry: Entry): void {
  const [section, id, saved] = entry;
  const own = useStore.getState().tables[id];
  const refused = new Map(useSaving.getState().refused);
  if (section !== 'tables' || !own || !saved || own.text === (saved as Table).text) return;
  if (!refused.delete(keyOf(entry))) return;
  unsaved.delete(keyOf(entry));
  useSaving.setState({ refused });
  branchOff(own);
}

/** The writing starts before this returns, so it outlives a page that is being left. Only a retry takes what was refused. */
async function save(isRetry = false): Promise<void> {
  const isDue = (entry: Entry): boolean =>
    isRetry || useSaving.getState().refused.get(keyOf(entry)) !== entry;
  const entries = [...unsaved.values()].filter(isDue);
  if (!database || !isLoaded || entries.length === 0) return;
  writeCount++;
  const results = await Promise.allSettled(entries.map(write));
  writeCount--;
  const refused = new Map(useSaving.getState().refused);
  const written = entries.filter((_, at) => results[at]?.status === 'fulfilled');
  for (const entry of entries) refused.set(keyOf(entry), entry);
  for (const entry of written) {
    refused.delete(keyOf(entry));
    if (unsaved.get(keyOf(entry)) === entry) unsaved.delete(keyOf(entry));
  }
  useSaving.setState({ refused });
  otherTabs?.postMessage(written);
  if (written.some(isOwnTable)) askToPersist();
  return save();
}

/** Each entry has its own transaction, so one that does not fit holds up no other. */
async function write(entry: Entry): Promise<void> {
  const transaction = database!.transaction(STORE, 'readwrite');
  const { store } = transaction;
  const request = entry[2] === undefined ? store.delete(keyOf(entry)) : store.put(entry, keyOf(entry));
  transaction.commit();
  await Promise.all([request, transaction.done]);
}

function isOwnTable([section, key]: Entry): boolean {
  const table = useStore.getState().tables[key];
  return section === 'tables' && table !== undefined && isOwn(table);
}

/** Otherwise a browser may drop the database to make room. Some ask their user, so it waits until there is something to lose. */
function askToPersist(): void {
  // It is missing on a page that is served over plain HTTP.
  persisting ??= navigator.storage?.persist();
}

function warnOfLoss(event: BeforeUnloadEvent): void {
  void save();
  if ([...unsaved.values()].some(isOwnTable)) event.preventDefault();
}

function keepOwn(): void {
  sessionStorage.setItem(
    NAME,
    JSON.stringify(changesOf(useStore.getState()).filter((entry) => !isShared(entry))),
  );
}

function startAfresh(): void {
  unsaved.clear();
  close();
  removeEventListener('pagehide', keepOwn);
  sessionStorage.removeItem(NAME);
  location.reload();
}
