import { history, standardKeymap } from '@codemirror/commands';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { type ReactNode, useEffect, useRef } from 'react';
import type { SourceName } from '../state/store';
import { editors, nextCell, redoIn, undoIn } from './editors';
import { trackedEditor } from './tracking';

/** CodeMirror draws only the lines in view, so a table of any length can be edited. */
export function Editor({ source, label }: { source: SourceName; label: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const { view, stop } = trackedEditor(source, parent.current!, [
      history(),
      lineNumbers(),
      highlightActiveLine(),
      keymap.of([
        { key: 'Mod-z', run: () => undoIn(source), shift: () => redoIn(source), preventDefault: true },
        { key: 'Mod-y', run: () => redoIn(source), preventDefault: true },
        { key: 'Tab', run: nextCell },
        ...standardKeymap,
      ]),
      EditorView.contentAttributes.of({ 'aria-label': label }),
    ]);
    editors.set(source, view);
    return () => {
      editors.delete(source);
      stop();
    };
  }, [source, label]);

  return <div ref={parent} className="editor" />;
}
