import { redo, undo } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import type { SourceName } from '../state/store';

/** The editors on the page, for controls that stand outside them. */
export const editors = new Map<SourceName, EditorView>();

export function goToLine(source: SourceName, number: number): void {
  const view = editors.get(source);
  if (!view) return;
  const { from } = view.state.doc.line(Math.min(number, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  view.focus();
}

export function undoIn(source: SourceName, isRedo = false): void {
  const view = editors.get(source);
  if (view) (isRedo ? redo : undo)(view);
}
