import { equal } from '@wry/equality';
import { create } from 'zustand';
import { carriedOver, describeChoices, tabOfResult, withSettings } from './choices';
import { hasMostCellsOf, olderCopyOf } from './copies';
import { isOwn, tablesOf, tidied } from './recent';
import {
  type Choices,
  newId,
  NO_CHOICES,
  type OpenFile,
  type SourceName,
  type State,
  type Table,
  update,
  useStore,
} from './store';
import { digestOf, isBlank, tableOf, withPlainLineEnds, withTable } from './tables';

// Putting another table in the place of the one that is shown.

/** The last switch of a source. It can be taken back for as long as the table is as it came. */
interface Switch {
  readonly key: 'Undo' | 'Redo';
  readonly left: Table;
  readonly came: Table;
  /** The older copy whose choices that took over. */
  readonly older?: Table;
}

export const useSwitches = create<Partial<Record<SourceName, Switch>>>(() => ({}));

export function lastSwitch(source: SourceName, state: State = useStore.getState()): Switch | undefined {
  const last = useSwitches.getState()[source];
  const isAsItCame = last && equal({ ...tableOf(source, state), usedAt: 0 }, { ...last.came, usedAt: 0 });
  return isAsItCame && last.left.id in state.tables ? last : undefined;
}

/** Takes the last switch back, if this key does that. */
export function switchBack(source: SourceName, key: Switch['key']): boolean {
  const last = lastSwitch(source);
  if (last?.key !== key) return false;
  switchTo(useStore.getState().tables[last.left.id]!, { key: key === 'Undo' ? 'Redo' : 'Undo' });
  return true;
}

/** Starts on another table. A result file goes to the tab that it came from. @param bytes Those of its file, if that has other versions. */
export function startTable(
  given: SourceName,
  written: string,
  opened?: Omit<OpenFile, 'digest'>,
  bytes?: BlobPart,
): void {
  const text = withPlainLineEnds(written);
  const file = opened && { ...opened, digest: digestOf(text) };
  const tab = given === 'joined' ? undefined : tabOfResult(text);
  const source = tab ?? given;
  if (tab) update('page', { tab });
  if (bytes && file?.versions) update('files', { [file.versions.file]: bytes });

  const known = tablesOf(source);
  const same = known.find(
    (each) => each.text === text && each.file?.name === file?.name && each.file?.sheet === file?.sheet,
  );
  const id = newId();
  const fresh = { id, lineage: id, source, usedAt: 0, text, file, choices: NO_CHOICES };
  const older = !same && isOwn(fresh) ? olderCopyOf(fresh, known) : undefined;
  // A workbook that has yet to be given its sheet may be a newer copy too.
  const { lineage } = older ?? (file?.question ? tableOf(source) : fresh);
  const table = same ? { ...same, file } : { ...fresh, lineage, appeals: older?.appeals };
  // A result file has its options in it.
  if (tab) return switchTo(table);
  const choices = same?.choices ?? (older ? inherited(table, older) : preparedFor(table));
  switchTo(following({ ...table, choices }), { older });
}

/** Shows a table again, as it was left. */
export function reopenTable(table: Table): void {
  switchTo(isOfShownFile(table) ? following(table) : table);
}

/** Goes on with a table under a new id, and leaves the old one to another browser tab. */
export function branchOff(table: Table): void {
  const copy = { ...table, id: newId() };
  useStore.setState((state) =>
    table === tableOf(table.source, state) ? showing(withTable(state, copy), copy) : withTable(state, copy),
  );
}

function isOfShownFile({ source, file }: Table): boolean {
  return file?.versions !== undefined && file.versions.file === tableOf(source).file?.versions?.file;
}

/** With other figures throughout, it may be averages where the older copy was totals. Then it takes only the settings. */
function inherited(next: Table, older: Table): Choices {
  return hasMostCellsOf(next, older) ? carriedOver(older.choices) : withSettings(NO_CHOICES, older.choices);
}

/** A table starts clean, but for what was set in order to type or paste it. */
function preparedFor(next: Table): Choices {
  const last = tableOf(next.source);
  if (next.file || isOwn(last)) return NO_CHOICES;
  return isBlank(last)
    ? carriedOver(last.choices)
    : { ...NO_CHOICES, names: isBlank(next) ? last.choices.names : undefined };
}

/**
 * Another sheet takes the settings that it lacks from the last one. Any other choice is only offered, since a sheet of averages may
 * have the same headers as one of totals.
 */
function following(table: Table): Table {
  const last = tableOf(table.source);
  const choices = isOfShownFile(table) ? withSettings(table.choices, last.choices) : table.choices;
  const offer =
    describeChoices(last.choices).length > 0
      ? carriedOver(last.choices)
      : isOwn(last)
        ? undefined
        : last.offer;
  const isOffered = offer && !equal(describeChoices(offer), describeChoices(choices));
  return { ...table, choices, offer: isOffered ? offer : undefined };
}

function switchTo(table: Table, how?: Partial<Switch>): void {
  const { source } = table;
  const shown = tableOf(source);
  // A file that only asked for its sheet or its encoding is nothing to go back to.
  const left = (isBlank(shown) && isOfShownFile(table) && lastSwitch(source)?.left) || shown;
  const came = { ...table, usedAt: Math.max(Date.now(), shown.usedAt + 1) };
  useStore.setState((state) => tidied(showing(withTable(state, came), came), left));
  const isChange = left.id !== came.id && (left.text !== came.text || came.file);
  useSwitches.setState({ [source]: isChange ? { key: 'Undo', left, came, ...how } : undefined });
}

/** A search of the last table would hide most of this one, so it ends. In a newer copy the same things stay in view. */
function showing(state: State, { source, id, lineage }: Table): State {
  if (source === 'joined') {
    const draft = tableOf('draft', state);
    // What was accepted may have been about the last second table.
    const accept = id === draft.choices.joined ? draft.choices.accept : undefined;
    return withTable(state, { ...draft, choices: { ...draft.choices, joined: id, accept } });
  }
  const fresh = {
    draft: { search: '', category: '' },
    tournament: { group: null },
    olympiad: { search: '', picked: '', group: null },
  }[source];
  const view = lineage === tableOf(source, state).lineage ? state[source] : { ...state[source], ...fresh };
  return { ...state, current: { ...state.current, [source]: id }, [source]: view };
}
