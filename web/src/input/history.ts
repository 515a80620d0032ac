import { isolateHistory, undo } from '@codemirror/commands';
import { EditorState, type Extension, Text, Transaction } from '@codemirror/state';

// Only another browser tab changes a text from outside its editor. Undo must then never take back half of a line that both wrote.

/** Gives an editor's state the text that another tab wrote. Only the span that differs is replaced. */
export function followed(state: EditorState, text: string, extensions: Extension): Transaction {
  const old = state.doc.toString();
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const to = old.length - tail;
  const { head } = state.selection.main;
  const changes = state.changes({ from, to, insert: text.slice(from, text.length - tail) });
  return sinceLastEditOf(state, state.doc.lineAt(from).from, state.doc.lineAt(to).to, extensions).update({
    changes,
    selection:
      from < head && head < to ? { anchor: sameRowIn(text, state) } : state.selection.map(changes, 1),
    annotations: Transaction.addToHistory.of(false),
  });
}

/** The cursor's place in its own row, wherever that has moved. If the row has changed too, it keeps its line. */
function sameRowIn(text: string, { doc, selection }: EditorState): number {
  const { head } = selection.main;
  const row = doc.lineAt(head);
  const lines = text.split('\n');
  const found = lines[row.number - 1] === row.text ? row.number : lines.indexOf(row.text) + 1;
  const line = Text.of(lines).line(found || Math.min(row.number, lines.length));
  return Math.min(line.from + head - row.from, line.to);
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
