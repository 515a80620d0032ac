import './input.css';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { useTable } from '../options/table-context';
import { SAMPLES, type SourceName } from '../state/store';
import { startTable } from '../state/switching';
import { describeFile, useSource } from '../state/tables';
import { Editor } from './Editor';
import { editors, hasTabs, nextCell, redoIn, undoIn } from './editors';
import { HiddenRows } from './HiddenRows';
import { openFile } from './openFile';
import { RecentTables } from './RecentTables';
import { SwitchNote } from './SwitchNote';
import { VersionSelect } from './VersionSelect';

interface Props {
  source: SourceName;
  label: string;
  hint: string;
  /** More buttons. */
  children?: ReactNode;
}

/** Takes text that is typed or pasted, and files that are dropped or chosen. */
export function SourceCard({ source, label, hint, children }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const table = useSource(source);
  const { gist, isStale, isAsking } = useTable();
  const lack = isAsking ? 'There is a question below.' : 'No answer yet.';
  const fileName = describeFile(table);

  // After Sample or Clear the focus is on that button, where the editor would not hear the keys.
  function undoByKey(event: KeyboardEvent): void {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z') {
      event.preventDefault();
      (event.shiftKey ? redoIn : undoIn)(source);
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
      {/* On a phone the keyboard hides the answer itself. */}
      <p className={`gist ${isStale ? 'stale' : 'scope'}`} aria-hidden>
        {gist ? `${isStale ? 'Last good answer. ' : ''}${gist}` : lack}
      </p>
      {hasTabs(table.text) && (
        <div className="row tabbed">
          <p className="hint">
            Tabs separate these cells. To leave the editor by key, press Escape and then Tab.
          </p>
          {/* A phone has no Tab key. Its keyboard stays open as long as the editor keeps the focus. */}
          <button
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => nextCell(editors.get(source)!)}
          >
            Next cell
          </button>
        </div>
      )}
      <div className="actions" onKeyDown={undoByKey}>
        <button className="primary" onClick={() => chooser.current?.click()}>
          Open a file
        </button>
        {SAMPLES[source] && <button onClick={() => startTable(source, SAMPLES[source])}>Sample</button>}
        {children}
        <button onClick={() => startTable(source, '')}>Clear</button>
        <button onClick={() => undoIn(source)}>Undo</button>
        <button onClick={() => redoIn(source)}>Redo</button>
      </div>
      <SwitchNote source={source} />
      <RecentTables source={source} />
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
