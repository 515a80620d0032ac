import { del, get, set } from 'idb-keyval';
import { create } from 'zustand';
import type { PersistStorage } from 'zustand/middleware';

/** False once the browser has refused to keep the state, as a private window or a full disk may. */
export const useIsSaving = create(() => true);

async function attempt<Value>(action: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await action();
  } catch {
    useIsSaving.setState(false, true);
    return undefined;
  }
}

/** IndexedDB, since a table can be larger than all of `localStorage`. */
export function browserStorage<State>(): PersistStorage<State> {
  return {
    getItem: async (key) => (await attempt(() => get(key))) ?? null,
    setItem: (key, value) => attempt(() => set(key, value)),
    removeItem: (key) => attempt(() => del(key)),
  };
}
