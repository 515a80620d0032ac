import { history } from '@codemirror/commands';
import { EditorState, type Extension, type StateEffect, type Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type SourceName, useStore } from '../state/store';
import { startTable } from '../state/switching';
import { editText, tableOf } from '../state/tables';
import { noteTyping } from '../state/typing';
import { followed } from './history';

export interface Tracker {
  readonly dispatch: (changes: readonly Transaction[]) => void;
  readonly stop: () => void;
}

/** Keeps an editor in step with the store, both ways. Each table has its own cursor and its own edits to undo. */
export function track(
  source: SourceName,
  view: Pick<EditorView, 'state' | 'setState' | 'update' | 'scrollSnapshot'>,
  own: Extension,
): Tracker {
  const extensions = [history(), own];
  const visited = new Map<string, { text: string; state: EditorState }>();
  let shown = '';

  function show(): void {
    const { id, text } = tableOf(source);
    if (!visited.has(id)) {
      // A table may get a new id while it is being typed in.
      const selection = text === visited.get(shown)?.text ? view.state.selection : undefined;
      visited.set(id, { text, state: EditorState.create({ doc: text, selection, extensions }) });
    }
    let scroll: StateEffect<unknown> | undefined;
    // A table that is out of view follows too, so that another browser tab's edits are taken one by one.
    for (const [key, old] of visited) {
      const next = key === id ? text : useStore.getState().tables[key]?.text;
      if (next === undefined) visited.delete(key);
      if (next === undefined || next === old.text) continue;
      const { state, changes } = followed(old.state, next, extensions);
      visited.set(key, { text: next, state });
      if (key === id && id === shown) scroll = view.scrollSnapshot().map(changes);
    }
    const { state } = visited.get(id)!;
    if (state === view.state) return;
    shown = id;
    view.setState(state);
    apply([state.update({ effects: scroll ?? EditorView.scrollIntoView(state.selection.main) })]);
  }

  function dispatch(changes: readonly Transaction[]): void {
    const whole = changes.map(replacement).find((each) => each !== undefined);
    if (whole === undefined) return apply(changes);
    startTable(source, isTable(whole) ? whole : '');
    // A single line is the first edit of a blank table.
    const { state } = view;
    const rest = isTable(whole)
      ? { selection: { anchor: state.doc.length } }
      : { ...state.replaceSelection(whole), userEvent: 'input.type' };
    apply([state.update(rest)]);
  }

  function apply(changes: readonly Transaction[]): void {
    view.update(changes);
    const isEdit = changes.some(({ docChanged }) => docChanged);
    const text = isEdit ? view.state.doc.toString() : visited.get(shown)!.text;
    visited.set(shown, { text, state: view.state });
    if (!isEdit) return;
    noteTyping();
    editText(source, text);
  }

  show();
  return { dispatch, stop: useStore.subscribe(show) };
}

function isTable(text: string): boolean {
  return text.trim().includes('\n');
}

/** What takes the place of a whole table that is selected, or a table that is pasted into a blank. Any other change is an edit. */
function replacement(change: Transaction): string | undefined {
  if (!change.isUserEvent('input') && !change.isUserEvent('delete')) return undefined;
  const { doc, selection } = change.startState;
  const { from, to } = selection.main;
  if (/\S/.test(doc.sliceString(0, from)) || /\S/.test(doc.sliceString(to))) return undefined;
  const text = change.newDoc.toString();
  return isTable(text) || isTable(doc.toString()) ? text : undefined;
}
