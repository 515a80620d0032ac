import { invertedEffects, isolateHistory } from '@codemirror/commands';
import { Annotation, type Extension, StateEffect, type Transaction } from '@codemirror/state';
import { type EditorView, ViewPlugin } from '@codemirror/view';
import { loadText, setTable, updateSource } from '../state/sources';
import { type SourceName, type Table, useStore } from '../state/store';

const TYPING_PAUSE_MS = 300;

/** Marks a change that the store has already, with the table that it replaced. */
const replaced = Annotation.define<Table>();
/** Kept in the history beside a table's text, so that an undo brings back its file and its choices too. */
const restore = StateEffect.define<Omit<Table, 'text'>>();

/** Shows the store's text in place of a table, as one step to undo. */
export function show(view: EditorView, text: string, last: Table): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    selection: { anchor: 0 },
    annotations: [replaced.of(last), isolateHistory.of('full')],
  });
  view.scrollDOM.scrollTo(0, 0);
}

/** Typing or pasting over all of a text, or nearly all, starts another table. Less than that edits this one. */
function startsAnother(change: Transaction): boolean {
  if (!change.docChanged || change.isUserEvent('undo') || change.isUserEvent('redo')) return false;
  const { doc, selection } = change.startState;
  return selection.main.to - selection.main.from + 1 >= 0.9 * doc.length;
}

function restoredBy({ effects }: Transaction): Omit<Table, 'text'> | undefined {
  return effects.findLast((effect) => effect.is(restore))?.value;
}

/** Keeps an editor and its table in the store in step, both ways. */
export function tracking(source: SourceName): Extension {
  const undoing = invertedEffects.of((change) => {
    const isAnother = startsAnother(change) || restoredBy(change);
    const last = change.annotation(replaced) ?? (isAnother && useStore.getState().sources[source]);
    return last ? [restore.of({ file: last.file, choices: last.choices })] : [];
  });

  const reporting = ViewPlugin.define((view) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isReporting = false;
    function report(save: (text: string) => void): void {
      isReporting = true;
      save(view.state.doc.toString());
      isReporting = false;
    }

    function take(change: Transaction): void {
      const table = restoredBy(change);
      if (!change.docChanged && !table) return;
      clearTimeout(timer);
      if (change.annotation(replaced)) return;
      if (table) return report((text) => setTable(source, { ...table, text }));
      if (startsAnother(change)) return report((text) => loadText(source, text));
      const pause = change.isUserEvent('input.type') || change.isUserEvent('delete') ? TYPING_PAUSE_MS : 0;
      timer = setTimeout(() => report((text) => updateSource(source, { text })), pause);
    }

    const unsubscribe = useStore.subscribe(
      ({ sources: { [source]: now } }, { sources: { [source]: last } }) => {
        if (!isReporting && (now.edition !== last.edition || now.text !== last.text))
          show(view, now.text, last);
      },
    );
    return {
      update: ({ transactions }) => transactions.forEach(take),
      destroy() {
        clearTimeout(timer);
        unsubscribe();
      },
    };
  });

  return [undoing, reporting];
}
