import './input.css';
import { type DragEvent, type ReactNode, useId, useRef, useState } from 'react';
import { useStateFor } from '../common/useStateFor';
import { readTextFile } from './readTextFile';
import { TextBox } from './TextBox';
import type { Source } from './useSource';

interface Props {
  label: string;
  hint: string;
  source: Source;
  children: ReactNode;
}

/** Takes text that is typed or pasted, and files that are dropped or chosen. */
export function SourceEditor({ label, hint, source, children }: Props): ReactNode {
  const id = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const [isTarget, setIsTarget] = useState(false);
  const [refusal, setRefusal] = useStateFor(source.typed, '');

  function open(file: File | undefined): void {
    if (!file) return;
    setRefusal('');
    readTextFile(file).then(source.load, (error: Error) => setRefusal(error.message));
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setIsTarget(event.type === 'dragover');
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  }

  return (
    <div className="card editor" data-target={isTarget} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <label htmlFor={id}>{label}</label>
      <p className="hint">{hint} Type, paste or drop a file here.</p>
      <TextBox id={id} source={source} />
      <div className="actions">
        <button className="primary" onClick={() => chooser.current?.click()}>
          Open a file
        </button>
        <button onClick={source.loadSample}>Sample</button>
        <button onClick={() => source.load('')}>Clear</button>
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          open(target.files?.[0]);
          // Otherwise choosing the same file again, once it is mended, would do nothing.
          target.value = '';
        }}
      />
      {refusal && (
        <p className="failure" role="alert">
          {refusal}
        </p>
      )}
      {children}
    </div>
  );
}
