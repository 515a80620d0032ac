import { create } from 'zustand';
import type { DraftOptions } from '../../../src/problems/draft/options';
import type { OlympiadOptions } from '../../../src/problems/olympiad/options';
import type { RpsOptions } from '../../../src/problems/rps/options';
import draftSample from '../draft/sample.csv?raw';
import type { Issue } from '../feedback/issues';
import type {
  DraftCategory,
  DraftMetric,
  DraftPlayerOrder,
  OlympiadProvinceOrder,
} from '../generated/graphql';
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
  /** Goes before the rest. A result file records it for a column that has no header of its own. */
  readonly position?: number;
}

export interface Filter {
  readonly column: ColumnId;
  /** Whether rows with these values are kept, or left out. */
  readonly keeps: boolean;
  readonly values: readonly string[];
}

/** An end that is blank is the standard one. */
export type Ranges = Partial<Record<DraftMetric, { readonly low?: string; readonly high?: string }>>;

/** One tier of awards. It reaches down to a place or to a percentage. */
export interface Tier {
  readonly name: string;
  readonly by: 'count' | 'percent';
  readonly reach: string;
  readonly minScore: string;
}

/** The options that the app keeps in a form of its own, below. Any other is kept as the API takes it. */
export const OWN_FORMS = [
  'columns',
  'where',
  'groupBy',
  'rubric',
  'join',
  'names',
  'diplomaPercent',
  'awards',
] as const;
export type PlainOptions = Omit<DraftOptions & RpsOptions & OlympiadOptions, (typeof OWN_FORMS)[number]>;

/** All that decides a table's answer besides its text. Numbers and names are as they were typed. */
export interface Choices extends PlainOptions {
  /** A column for each role. */
  readonly columns: Readonly<Record<string, ColumnId>>;
  readonly filters: readonly Filter[];
  readonly groupBy?: readonly ColumnId[];
  readonly ranges?: Ranges;
  /** The id of a draft's second table, and whether that is in use. */
  readonly joined?: string;
  readonly isJoining?: boolean;
  /** A game log's players. */
  readonly names?: readonly string[];
  readonly diplomaPercent?: string;
  /** An olympiad's awards, and whether they stand in place of the percentage. Absent, a result file decides that. */
  readonly tiers?: readonly Tier[];
  readonly isTiered?: boolean;
}

/** The texts that one file can give: a workbook's sheets, or its bytes in each encoding that fits them. */
export interface Versions {
  readonly kind: 'Sheet' | 'Encoding';
  /** The id of its bytes. */
  readonly file: string;
  /** A key is the name of a sheet or of an encoding. */
  readonly options: readonly { readonly key: string; readonly label: string }[];
}

/** The file that a text came from. */
export interface OpenFile {
  readonly name: string;
  readonly sheet?: string;
  /** Of the text as it was read. */
  readonly digest: number;
  readonly isEdited?: boolean;
  /** Why there is no text yet. */
  readonly problem?: string;
  /** Asks for the sheet, where that is why. */
  readonly question?: Issue;
  /** Absent where it can give only one text. */
  readonly versions?: Versions;
  readonly chosen?: string;
  /** Where a sheet was taken unasked: which others were passed over. Or what was left out of a result file. */
  readonly notice?: string;
  /** Why one of those may be meant. Only a saved table can have it. */
  readonly warning?: string;
  readonly ignored?: string;
  readonly isOldFormat?: boolean;
  /** Whether its text is a sheet's CSV with tabs in place of the commas. */
  readonly isTabbed?: boolean;
}

/** A text with all that belongs to it. */
export interface Table {
  readonly id: string;
  /**
   * Shared by a table, through all its edits, and by each newer copy of it, whether that is opened or pasted. Any other table
   * has another, and so has another sheet of its workbook.
   */
  readonly lineage: string;
  readonly source: SourceName;
  /** When it was last opened or edited. */
  readonly usedAt: number;
  readonly text: string;
  readonly choices: Choices;
  readonly file?: OpenFile;
  /** Absent until the user has said. For the old format, which has none that are known, it can only be false. */
  readonly skipsHiddenRows?: boolean;
  /** Those of the table before, until they are taken or turned down. */
  readonly offer?: Choices;
  /** The names of the provinces that a coach has grounds against: for each group by its values, and else under "". */
  readonly appeals?: Readonly<Record<string, readonly string[]>>;
}

export interface Sorting<Order> {
  readonly orderBy: Order;
  readonly descending: boolean;
}

interface Grouped {
  /** The values of the group that is open. Null where they are all shown side by side. */
  readonly group: readonly string[] | null;
}

/** Each value of each section is saved in the browser, so see `storage.ts` before changing a shape. */
export interface State {
  readonly page: { readonly tab: TabName };
  /** The id of each tab's table. */
  readonly current: Readonly<Record<TabName, string>>;
  /** By id: those that are shown, and the recent ones. */
  readonly tables: Readonly<Record<string, Table>>;
  /** Bytes, since Safari's private windows cannot save a Blob. Version 2 saved Blobs. */
  readonly files: Readonly<Record<string, BlobPart>>;
  readonly draft: Sorting<DraftPlayerOrder> & {
    readonly view: 'cards' | 'table';
    readonly search: string;
    readonly category: DraftCategory | '';
  };
  readonly tournament: Grouped;
  readonly olympiad: Sorting<OlympiadProvinceOrder> &
    Grouped & {
      readonly view: 'provinces' | 'participants' | 'medals';
      readonly search: string;
      /** The name of the province whose appeals are shown. */
      readonly picked: string;
    };
}

export const SAMPLES: Record<SourceName, string> = {
  draft: draftSample,
  joined: '',
  tournament: tournamentSample,
  olympiad: olympiadSample,
};

export const NO_CHOICES: Choices = { columns: {}, filters: [] };

/** Each tab with its sample. */
export function samplesOf(idOf: (source: SourceName) => string): Pick<State, 'current' | 'tables'> {
  const current = { draft: idOf('draft'), tournament: idOf('tournament'), olympiad: idOf('olympiad') };
  const tables = Object.entries({ ...current, joined: 'joined' }).map(([name, id]) => {
    const source = name as SourceName;
    return [id, { id, lineage: id, source, usedAt: 0, text: SAMPLES[source], choices: NO_CHOICES }];
  });
  return { current, tables: Object.fromEntries(tables) };
}

const LIST = { search: '', orderBy: 'NUMBER', descending: false } as const;

export const INITIAL: State = {
  page: { tab: 'draft' },
  ...samplesOf((source) => source),
  files: {},
  draft: { ...LIST, view: 'cards', category: '' },
  tournament: { group: null },
  olympiad: { ...LIST, view: 'provinces', picked: '', group: null },
};

/** All of the app's state but the pages of its lists. */
export const useStore = create<State>(() => INITIAL);

export function update<Section extends keyof State>(
  section: Section,
  changes: Partial<State[Section]>,
): void {
  useStore.setState((state) => ({ [section]: { ...state[section], ...changes } }));
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
