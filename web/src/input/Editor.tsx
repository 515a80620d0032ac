import { standardKeymap } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightWhitespace, keymap, lineNumbers } from '@codemirror/view';
import { type ReactNode, useEffect, useRef } from 'react';
import type { SourceName } from '../state/store';
import { useTyping } from '../state/typing';
import { editors, onTab, redoIn, undoIn } from './editors';
import { track, type Tracker } from './tracking';

/** CodeMirror draws only the lines in view, so a table of any length can be edited. */
export function Editor({ source, label }: { source: SourceName; label: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const view = new EditorView({
      parent: parent.current!,
      dispatchTransactions: (changes) => tracker.dispatch(changes),
    });
    const tracker: Tracker = track(source, view, [
      lineNumbers(),
      highlightActiveLine(),
      highlightWhitespace(),
      keymap.of([
        { key: 'Mod-z', run: () => undoIn(source), shift: () => redoIn(source), preventDefault: true },
        { key: 'Mod-y', run: () => redoIn(source), preventDefault: true },
        { key: 'Tab', run: onTab },
        ...standardKeymap,
      ]),
      EditorView.contentAttributes.of({ 'aria-label': label }),
      typedLine(source),
    ]);
    editors.set(source, view);
    return () => {
      editors.delete(source);
      tracker.stop();
      view.destroy();
    };
  }, [source, label]);

  return <div ref={parent} className="editor" />;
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
