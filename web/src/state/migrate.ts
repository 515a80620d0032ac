import { openDB } from 'idb';
import { counted } from '../../../src/diagnostics/phrases';
import { type HiddenRow, setHiddenRows } from '../../../src/files/worksheet';
import type { Entry } from './entries';
import { withMarks } from './sheet-text';
import {
  type Choices,
  newId,
  NO_CHOICES,
  type OpenFile,
  SAMPLES,
  type SourceName,
  type State,
  type TabName,
  type Table,
  useStore,
} from './store';
import { digestOf, withPlainLineEnds } from './tables';

/** Hidden rows were listed beside the text, and emptied in it. A result file's options were copied into its choices. */
interface Version2 extends Omit<Table, 'lineage'> {
  readonly file?: OpenFile & {
    readonly hiddenRows?: readonly HiddenRow[];
    readonly skipsHiddenRows?: boolean;
  };
  readonly recorded?: Choices;
}

/** An entry of version 2 or 3 in today's form. It is written so only when it changes, since a full disk must not keep it shut. */
export function upgraded(entry: Entry): Entry {
  const [section, key, value] = entry;
  return section === 'tables' ? [section, key, fromVersion2(value as Version2)] : entry;
}

function fromVersion2({ recorded, ...old }: Version2): Table {
  const choices = recorded ? { useRecordedOptions: false, ...old.choices } : old.choices;
  const table = { lineage: old.id, ...old, choices };
  if (!old.file?.hiddenRows) return table;
  const { hiddenRows, skipsHiddenRows, ...file } = old.file;
  const skipping = skipsHiddenRows ? old.text : setHiddenRows({ text: old.text, hiddenRows }, true);
  const whole = skipping && setHiddenRows({ text: skipping, hiddenRows }, false);
  if (whole === undefined) {
    const warning = `Its file had ${counted(hiddenRows.length, 'hidden row')}, ${skipsHiddenRows ? 'left out of this table' : 'not marked in this table'}. To choose whether they count, open the file again.`;
    return { ...table, file: { ...file, warning: [file.warning, warning].join(' ').trim() } };
  }
  const text = withMarks({ text: whole, hiddenRows });
  return {
    ...table,
    text,
    skipsHiddenRows,
    file: file.isEdited ? file : { ...file, digest: digestOf(text) },
  };
}

// Version 1 was one record in a database of its own. It had one earlier table for each source, and ranges, percentage,
// skipping and joining belonged to a tab.

type OldTable = Pick<Version2, 'text' | 'file'> & {
  readonly choices?: Partial<Choices> & { readonly appeals?: readonly string[] };
};
type OldSource = OldTable & { readonly previous?: OldTable };

/** It held only what the user had changed. */
interface Version1 {
  readonly tab?: TabName;
  readonly sources?: Partial<Record<SourceName, OldSource>>;
  readonly draft?: Partial<State['draft'] & Pick<Choices, 'ranges' | 'isJoining' | 'skipIncompleteRows'>>;
  readonly olympiad?: Partial<State['olympiad'] & Pick<Choices, 'diplomaPercent' | 'skipIncompleteRows'>>;
}

/** Moves that record into the store. It is deleted only once it is saved in its new form. */
export async function migrateVersion1(save: () => Promise<boolean>): Promise<void> {
  const old = await openDB('keyval-store', undefined, {
    upgrade: (fresh) => void fresh.createObjectStore('keyval'),
  });
  try {
    const saved: { version: number; state: Version1 } | undefined = await old.get('keyval', 'umpire');
    if (saved?.version !== 1) return;
    useStore.setState((state) => withVersion1(state, saved.state));
    if (await save()) await old.delete('keyval', 'umpire');
  } finally {
    old.close();
  }
}

function withVersion1(state: State, saved: Version1): State {
  const { ranges, isJoining, skipIncompleteRows: skipsPlayers, ...draft } = saved.draft ?? {};
  const { diplomaPercent, skipIncompleteRows, ...olympiad } = saved.olympiad ?? {};
  const tables = { ...state.tables };
  let usedAt = Date.now() - 100;

  /** Gives the id of the table that was shown. */
  function add(source: SourceName, ofTab: Partial<Choices> = {}): string {
    const { previous, ...shown } = saved.sources?.[source] ?? { text: SAMPLES[source] };
    let id = '';
    for (const old of previous ? [previous, shown] : [shown]) {
      const text = withPlainLineEnds(old.text);
      const file = old.file && { ...old.file, isEdited: old.file.digest !== digestOf(text) };
      const { appeals, ...choices } = old.choices ?? {};
      id = newId();
      tables[id] = fromVersion2({
        id,
        source,
        usedAt: usedAt++,
        text,
        file,
        choices: { ...NO_CHOICES, ...choices, ...ofTab },
        appeals: appeals && { '': appeals },
      });
    }
    return id;
  }

  const current = {
    draft: add('draft', { ranges, isJoining, skipIncompleteRows: skipsPlayers, joined: add('joined') }),
    tournament: add('tournament'),
    olympiad: add('olympiad', { diplomaPercent, skipIncompleteRows }),
  };
  return {
    ...state,
    page: { tab: saved.tab ?? 'draft' },
    current,
    tables,
    draft: { ...state.draft, ...draft },
    olympiad: { ...state.olympiad, ...olympiad },
  };
}
