import './input.css';
import { type KeyboardEvent, type ReactNode, useMemo, useRef } from 'react';
import { describeFile, loadText } from '../state/sources';
import { type SourceName, useStore } from '../state/store';
import { Editor } from './Editor';
import { undoIn } from './editors';
import { HiddenRows } from './HiddenRows';
import { openFile } from './openFile';
import { VersionSelect } from './VersionSelect';

interface Props {
  source: SourceName;
  label: string;
  hint: string;
  /** More buttons. */
  children: ReactNode;
}

/** Takes text that is typed or pasted, and files that are dropped or chosen. */
export function SourceCard({ source, label, hint, children }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const table = useStore(({ sources }) => sources[source]);
  const fileName = useMemo(() => describeFile(table), [table]);

  // After Sample or Clear the focus is on that button, where the editor would not hear the keys.
  function undoByKey(event: KeyboardEvent): void {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z') {
      event.preventDefault();
      undoIn(source, event.shiftKey);
    }
  }

  return (
    <section className="card source" aria-label={label} data-source={source}>
      <header>
        <h2>{label}</h2>
        {fileName ? <p className="file">{fileName}</p> : <p className="hint">{hint}</p>}
      </header>
      <VersionSelect source={source} />
      <HiddenRows source={source} />
      <Editor source={source} label={label} />
      <div className="actions" onKeyDown={undoByKey}>
        <button className="primary" onClick={() => chooser.current?.click()}>
          Open a file
        </button>
        {children}
        <button onClick={() => loadText(source, '')}>Clear</button>
        <button onClick={() => undoIn(source)}>Undo</button>
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) void openFile(source, target.files[0]);
          // Otherwise choosing the same file again, once it is mended, would do nothing.
          target.value = '';
        }}
      />
    </section>
  );
}
