import { redo, undo } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import type { SourceName } from '../state/store';
import { switchBack } from '../state/switching';

const SAMPLE_LENGTH = 2000;

/** The editors on the page, for controls that stand outside them. */
export const editors = new Map<SourceName, EditorView>();

export function goToLine(source: SourceName, number: number): void {
  const view = editors.get(source);
  if (!view) return;
  const { from } = view.state.doc.line(Math.min(number, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  view.focus();
}

/** Undoes this table's last edit. Right after a switch, it goes back to the table before. */
export function undoIn(source: SourceName): boolean {
  return switchBack(source, 'Undo') || undo(editors.get(source)!);
}

export function redoIn(source: SourceName): boolean {
  return switchBack(source, 'Redo') || redo(editors.get(source)!);
}

/** Whether a text's cells are separated by tabs, as in a paste from a spreadsheet. */
export function hasTabs(text: string): boolean {
  return text.slice(0, SAMPLE_LENGTH).includes('\t');
}

/** Ends a cell. Inside a row that has all its cells it only moves on, as in a spreadsheet, since another tab would shift them. */
export function nextCell(view: EditorView): void {
  const { doc, selection } = view.state;
  const { head } = selection.main;
  const line = doc.lineAt(head);
  const widths = doc
    .sliceString(0, SAMPLE_LENGTH)
    .split('\n')
    .map((each) => each.split('\t').length);
  if (head === line.to || line.text.split('\t').length < Math.max(...widths))
    return view.dispatch(view.state.replaceSelection('\t'), {
      userEvent: 'input.type',
      scrollIntoView: true,
    });
  const rest = /^[^\t]*\t?/.exec(doc.sliceString(head, line.to))![0];
  view.dispatch({ selection: { anchor: head + rest.length }, scrollIntoView: true });
}

/** The Tab key does that in such a text. At the start of a line it leaves the editor, so passing through changes nothing. */
export function onTab(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const { empty, from } = selection.main;
  if (!empty || from === doc.lineAt(from).from || !hasTabs(doc.sliceString(0, SAMPLE_LENGTH))) return false;
  nextCell(view);
  return true;
}
