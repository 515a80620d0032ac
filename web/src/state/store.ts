import { create } from 'zustand';
import type { HiddenRow } from '../../../src/files/worksheet';
import draftSample from '../draft/sample.csv?raw';
import type {
  DraftCategory,
  DraftMetric,
  DraftPlayerOrder,
  OlympiadProvinceOrder,
} from '../generated/graphql';
import type { FileVersions } from '../input/versions';
import olympiadSample from '../olympiad/sample.csv?raw';
import tournamentSample from '../tournament/sample.csv?raw';

export type TabName = 'draft' | 'tournament' | 'olympiad';
/** Each tab's table, and the draft's second one. */
export type SourceName = TabName | 'joined';

/** A column by its header as the server reads it, so that it is found again when others are renamed, added or moved. */
export interface ColumnId {
  readonly header: string;
  /** Which of the `count` columns with this header it is, from 0. */
  readonly index: number;
  readonly count: number;
}

export interface Filter {
  readonly column: ColumnId;
  /** Whether rows with these values are kept, or left out. */
  readonly keeps: boolean;
  readonly values: readonly string[];
}

/** What the user chose for one table. */
export interface Choices {
  /** A column for each role. */
  readonly columns: Readonly<Record<string, ColumnId>>;
  readonly filters: readonly Filter[];
  /** A game log's players. */
  readonly names?: readonly string[];
  /** The names of an olympiad's provinces to appeal against. */
  readonly appeals?: readonly string[];
}

/** The file that a text came from. */
export interface OpenFile {
  readonly name: string;
  readonly sheet?: string;
  /** Of the text as it was read. */
  readonly digest: number;
  /** Why there is no text yet. */
  readonly problem?: string;
  /** The texts that it can give, where there are several. */
  readonly versions?: FileVersions;
  readonly chosen?: number;
  /** Where a sheet was taken unasked: which others were passed over, or why one of those may be meant. */
  readonly notice?: string;
  readonly warning?: string;
  readonly hiddenRows?: readonly HiddenRow[];
  readonly skipsHiddenRows?: boolean;
}

/** A text with all that belongs to it. They are replaced together, and come back together with an undo. */
export interface Table {
  readonly text: string;
  readonly choices: Choices;
  readonly file?: OpenFile;
}

export interface Source extends Table {
  /** Rises whenever another table takes this one's place, and not when it is edited. */
  readonly edition: number;
  /** The last table that was replaced. */
  readonly previous?: Table;
}

export interface Sorting<Order> {
  readonly orderBy: Order;
  readonly descending: boolean;
}

/** It is kept in the browser, so see `storage.ts` before changing its shape. */
export interface State {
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
  };
}

export const SAMPLES: Record<TabName, string> = {
  draft: draftSample,
  tournament: tournamentSample,
  olympiad: olympiadSample,
};

const sourceOf = (text: string): Source => ({ text, edition: 0, choices: { columns: {}, filters: [] } });
const LIST = { skipIncompleteRows: false, search: '', orderBy: 'NUMBER', descending: false } as const;

export const INITIAL: State = {
  tab: 'draft',
  sources: {
    draft: sourceOf(SAMPLES.draft),
    joined: sourceOf(''),
    tournament: sourceOf(SAMPLES.tournament),
    olympiad: sourceOf(SAMPLES.olympiad),
  },
  draft: { ...LIST, isJoining: false, ranges: {}, view: 'cards', category: '' },
  olympiad: { ...LIST, diplomaPercent: '', view: 'provinces', picked: '' },
};

/** All of the app's state but the current pages. */
export const useStore = create<State>(() => INITIAL);

export function update<Tab extends 'draft' | 'olympiad'>(tab: Tab, changes: Partial<State[Tab]>): void {
  useStore.setState((state) => ({ [tab]: { ...state[tab], ...changes } }));
}
