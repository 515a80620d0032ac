import { history } from '@codemirror/commands';
import { EditorState, type Extension, StateField, Transaction } from '@codemirror/state';

// Only another browser tab changes a text from outside its editor. Undo must then never take back half of a line that both wrote.

/** The lines that Undo and Redo may change. */
const editedLines = StateField.define<readonly { from: number; to: number }[]>({
  create: () => [],
  update(before, change) {
    const { changes, newDoc } = change;
    const spans = before.map(({ from, to }) => ({
      from: changes.mapPos(from, -1),
      to: changes.mapPos(to, 1),
    }));
    if (change.annotation(Transaction.addToHistory) === false) return spans;
    changes.iterChangedRanges((_from, _to, start, end) => {
      const [from, to] = [newDoc.lineAt(start).from, newDoc.lineAt(end).to];
      if (!spans.some((span) => span.from <= from && to <= span.to)) spans.push({ from, to });
    });
    return spans;
  },
});

export const safeHistory: Extension = [history(), editedLines];

/** An editor's state with the text that another tab gave it. The cursor stays, and so does the history unless they meet on a line. */
export function followed(state: EditorState, text: string, extensions: Extension): EditorState {
  const old = state.doc.toString();
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const changes = state.changes({
    from,
    to: old.length - tail,
    insert: text.slice(from, text.length - tail),
  });
  const selection = state.selection.map(changes, 1);
  return state.field(editedLines).some((span) => changes.touchesRange(span.from, span.to))
    ? EditorState.create({ doc: text, selection, extensions })
    : state.update({ changes, selection, annotations: Transaction.addToHistory.of(false) }).state;
}
