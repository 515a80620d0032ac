import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import draftSample from '../draft/sample.csv?raw';
import type {
  DraftCategory,
  DraftMetric,
  DraftPlayerOrder,
  OlympiadProvinceOrder,
} from '../generated/graphql';
import type { FileVersions } from '../input/readFile';
import olympiadSample from '../olympiad/sample.csv?raw';
import tournamentSample from '../tournament/sample.csv?raw';
import { browserStorage } from './storage';

export type TabName = 'draft' | 'tournament' | 'olympiad';
/** Each tab's table, and the draft's second one. */
export type SourceName = TabName | 'joined';

export interface Filter {
  readonly position: number;
  /** Whether rows with these values are kept, or left out. */
  readonly keeps: boolean;
  readonly values: readonly string[];
}

/** How to read one table. They apply only while the text has the header line that they were made for. */
export interface Choices {
  readonly headerLine: string;
  /** A position for each role. */
  readonly columns: Readonly<Record<string, number>>;
  readonly filters: readonly Filter[];
  readonly names?: readonly string[];
}

export interface Source {
  readonly text: string;
  /** Rises whenever the text is replaced from outside its editor. */
  readonly edition: number;
  readonly choices: Choices;
  /** The file that the text came from, which it still is while it has this first line. */
  readonly file?: { readonly name: string; readonly firstLine: string };
}

/** The last file that was opened, if it gave no text or could give several. */
export interface OpenFile {
  readonly name: string;
  /** Why there is no text yet. */
  readonly problem?: string;
  readonly versions?: FileVersions;
  readonly chosen?: number;
}

export interface Sorting<Order> {
  readonly orderBy: Order;
  readonly descending: boolean;
}

export interface NamedProvince {
  readonly number: number;
  readonly name: string;
}

/** What is kept in the browser. A change to its shape needs a new `version`, and a `migrate` from the old one. */
interface Saved {
  readonly tab: TabName;
  readonly sources: Readonly<Record<SourceName, Source>>;
  readonly draft: Sorting<DraftPlayerOrder> & {
    readonly isJoining: boolean;
    readonly skipIncompleteRows: boolean;
    /** As typed. An end that is blank is the standard one. */
    readonly ranges: Partial<Record<DraftMetric, { readonly low?: string; readonly high?: string }>>;
    readonly view: 'cards' | 'table';
    readonly search: string;
    readonly category: DraftCategory | '';
  };
  readonly olympiad: Sorting<OlympiadProvinceOrder> & {
    readonly skipIncompleteRows: boolean;
    /** As typed. */
    readonly diplomaPercent: string;
    readonly view: 'provinces' | 'participants';
    readonly search: string;
    /** The name of the province whose appeals are shown. */
    readonly picked: string;
    /** Appeals of the user's own choosing. */
    readonly against: readonly NamedProvince[];
  };
}

export interface State extends Saved {
  readonly openFiles: Partial<Record<SourceName, OpenFile>>;
}

export const SAMPLES: Record<TabName, string> = {
  draft: draftSample,
  tournament: tournamentSample,
  olympiad: olympiadSample,
};

export const NO_CHOICES: Choices = { headerLine: '', columns: {}, filters: [] };

const sourceOf = (text: string): Source => ({ text, edition: 0, choices: NO_CHOICES });
const LIST = { skipIncompleteRows: false, search: '', orderBy: 'NUMBER', descending: false } as const;

const INITIAL: State = {
  tab: 'draft',
  sources: {
    draft: sourceOf(SAMPLES.draft),
    joined: sourceOf(''),
    tournament: sourceOf(SAMPLES.tournament),
    olympiad: sourceOf(SAMPLES.olympiad),
  },
  draft: { ...LIST, isJoining: false, ranges: {}, view: 'cards', category: '' },
  olympiad: { ...LIST, diplomaPercent: '', view: 'provinces', picked: '', against: [] },
  openFiles: {},
};

const KEY = 'umpire';
const storage = browserStorage<Saved>();

/** All of the app's state but the current pages. */
export const useStore = create<State>()(
  persist(() => INITIAL, {
    name: KEY,
    version: 1,
    storage,
    partialize: ({ tab, sources, draft, olympiad }): Saved => ({ tab, sources, draft, olympiad }),
    skipHydration: true,
  }),
);

export function update<Tab extends 'draft' | 'olympiad'>(tab: Tab, changes: Partial<State[Tab]>): void {
  useStore.setState((state) => ({ [tab]: { ...state[tab], ...changes } }));
}

/** Reloads too, since the editors remember old texts in order to undo. */
export async function forgetEverything(): Promise<void> {
  await storage.removeItem(KEY);
  location.reload();
}
