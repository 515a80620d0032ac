import { EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { startTable } from '../state/recent';
import { type SourceName, useStore } from '../state/store';
import { editText, tableOf } from '../state/tables';
import { noteTyping, useTyping } from '../state/typing';

/** An editor that is kept in step with the store, both ways. Each table has its own cursor and its own edits to undo. */
export function trackedEditor(
  source: SourceName,
  parent: HTMLElement,
  own: Extension,
): { view: EditorView; stop: () => void } {
  const extensions = [own, typedLine(source)];
  const states = new Map<string, EditorState>();
  let { id, text } = tableOf(source);

  const view: EditorView = new EditorView({
    parent,
    state: EditorState.create({ doc: text, extensions }),
    dispatchTransactions(changes) {
      const next = changes.map(replacement).find((each) => each !== undefined);
      if (next?.includes('\n')) {
        startTable(source, next);
        return view.dispatch({ selection: { anchor: view.state.doc.length } });
      }
      if (next !== undefined) {
        startTable(source, '');
        return view.dispatch(view.state.replaceSelection(next), { userEvent: 'input.type' });
      }
      view.update(changes);
      if (!changes.some((change) => change.docChanged && !change.annotation(Transaction.remote))) return;
      noteTyping();
      editText(source, (text = view.state.doc.toString()));
    },
  });

  const unsubscribe = useStore.subscribe((state) => {
    const table = tableOf(source, state);
    if (table.id !== id) {
      states.set(id, view.state);
      for (const each of states.keys()) if (!(each in state.tables)) states.delete(each);
      const known = states.get(table.id);
      view.setState(known ?? EditorState.create({ doc: table.text, extensions }));
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main) });
      useTyping.setState({ at: undefined });
      [id, text] = [table.id, known?.doc.toString() ?? table.text];
    }
    if (table.text !== text) follow(view, text, (text = table.text));
  });

  function stop(): void {
    unsubscribe();
    view.destroy();
  }
  return { view, stop };
}

/** What takes the place of a whole table that is selected, or is pasted into a blank. Any other change edits the table. */
function replacement(change: Transaction): string | undefined {
  if (!change.docChanged || !(change.isUserEvent('input') || change.isUserEvent('delete'))) return undefined;
  const { doc, selection } = change.startState;
  const { from, to, empty } = selection.main;
  const isPlausible = empty
    ? change.isUserEvent('input') && change.newDoc.lines > doc.lines
    : doc.lines > 1 || change.newDoc.lines > 1;
  if (!isPlausible || /\S/.test(doc.sliceString(0, from) + doc.sliceString(to))) return undefined;
  const text = change.newDoc.toString();
  if (!/\S/.test(text)) return /\S/.test(doc.sliceString(from, to)) ? '' : undefined;
  return text.trim().includes('\n') ? text : text.replaceAll('\n', '');
}

/** Takes a change that was made elsewhere, as in another browser tab. Only what differs is replaced, so the cursor stays. */
function follow(view: EditorView, old: string, text: string): void {
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const changes = view.state.changes({
    from,
    to: old.length - tail,
    insert: text.slice(from, text.length - tail),
  });
  view.dispatch({
    changes,
    selection: view.state.selection.map(changes, 1),
    annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
  });
}

function typedLine(source: SourceName): Extension {
  return EditorView.updateListener.of(({ view, state, transactions }) => {
    const { at } = useTyping.getState();
    const line = state.doc.lineAt(state.selection.main.head).number;
    if (transactions.some((change) => change.isUserEvent('input.type') || change.isUserEvent('delete')))
      useTyping.setState({ at: { source, line } });
    else if (at?.source === source && (at.line !== line || !view.hasFocus))
      useTyping.setState({ at: undefined });
  });
}
