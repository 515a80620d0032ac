import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { type ReactNode, useEffect, useRef } from 'react';
import { type SourceName, useStore } from '../state/store';
import { editors } from './editors';
import { show, tracking } from './tracking';

/** CodeMirror draws only the lines in view, so a table of any length can be edited. Every change can be undone. */
export function Editor({ source, label }: { source: SourceName; label: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const { text, previous } = useStore.getState().sources[source];
    const view = new EditorView({
      parent: parent.current!,
      doc: previous?.text ?? text,
      extensions: [
        history(),
        tracking(source),
        lineNumbers(),
        highlightActiveLine(),
        keymap.of([...standardKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label }),
      ],
    });
    // Starting from the table before lets an undo reach it after a reload.
    if (previous) show(view, text, previous);
    editors.set(source, view);
    return () => {
      editors.delete(source);
      view.destroy();
    };
  }, [source, label]);

  return <div ref={parent} className="editor" />;
}
