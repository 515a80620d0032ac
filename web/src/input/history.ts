import { isolateHistory, undo } from '@codemirror/commands';
import { EditorState, type Extension, Transaction } from '@codemirror/state';

// Only another browser tab changes a text from outside its editor. Undo must then never take back half of a line that both wrote.

/** Gives an editor's state the text that another tab wrote. Only what differs is replaced, so the cursor stays. */
export function followed(state: EditorState, text: string, extensions: Extension): Transaction {
  const old = state.doc.toString();
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const to = old.length - tail;
  const changes = state.changes({ from, to, insert: text.slice(from, text.length - tail) });
  return sinceLastEditOf(state, state.doc.lineAt(from).from, state.doc.lineAt(to).to, extensions).update({
    changes,
    selection: state.selection.map(changes, 1),
    annotations: Transaction.addToHistory.of(false),
  });
}

/** The same text, with a history of only the edits that came after the last one in this span. */
function sinceLastEditOf(state: EditorState, from: number, to: number, extensions: Extension): EditorState {
  const { doc, selection } = state;
  let back: Transaction | undefined;
  undo({ state, dispatch: (change) => (back = change) });
  if (!back || back.changes.touchesRange(from, to)) return EditorState.create({ doc, selection, extensions });
  const before = sinceLastEditOf(back.state, back.changes.mapPos(from), back.changes.mapPos(to), extensions);
  return before.update({
    changes: back.changes.invert(doc),
    selection,
    annotations: isolateHistory.of('full'),
  }).state;
}
