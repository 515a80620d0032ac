import { history, historyKeymap, isolateHistory, standardKeymap } from '@codemirror/commands';
import { Annotation } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { type ReactNode, useEffect, useRef } from 'react';
import { editText } from '../state/sources';
import { type SourceName, useStore } from '../state/store';
import { editors } from './editors';

const TYPING_PAUSE_MS = 300;
const fromStore = Annotation.define<true>();

/** CodeMirror draws only the lines in view, so a table of any length can be edited. Every change can be undone. */
export function Editor({ source, label }: { source: SourceName; label: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const view = new EditorView({
      parent: parent.current!,
      doc: useStore.getState().sources[source].text,
      extensions: [
        history(),
        lineNumbers(),
        highlightActiveLine(),
        keymap.of([...standardKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged) clearTimeout(timer);
          if (!docChanged || transactions.some((change) => change.annotation(fromStore))) return;
          const isTyping = transactions.some(
            (change) => change.isUserEvent('input.type') || change.isUserEvent('delete'),
          );
          timer = setTimeout(() => editText(source, state.doc.toString()), isTyping ? TYPING_PAUSE_MS : 0);
        }),
      ],
    });
    const unsubscribe = useStore.subscribe(({ sources }, before) => {
      if (sources[source].edition === before.sources[source].edition) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: sources[source].text },
        selection: { anchor: 0 },
        annotations: [fromStore.of(true), isolateHistory.of('full')],
      });
      view.scrollDOM.scrollTo(0, 0);
    });
    editors.set(source, view);
    return () => {
      clearTimeout(timer);
      unsubscribe();
      editors.delete(source);
      view.destroy();
    };
  }, [source, label]);

  return <div ref={parent} className="editor" />;
}
