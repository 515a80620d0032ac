import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 300;

export interface Source {
  /** What the editor holds. */
  readonly typed: string;
  /** What to send. It follows `typed` once the typing pauses. */
  readonly text: string;
  readonly isBlank: boolean;
  /** Changes when another table arrives, to which choices made for the last one do not apply. */
  readonly edition: number;
  readonly type: (text: string) => void;
  readonly load: (text: string) => void;
  readonly loadSample: () => void;
}

export function useSource(sample: string): Source {
  const [typed, type] = useState(sample);
  const [text, setText] = useState(sample);
  const [edition, setEdition] = useState(0);

  useEffect(() => {
    const timer = setTimeout(() => setText(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function load(loaded: string): void {
    type(loaded);
    setText(loaded);
    setEdition((last) => last + 1);
  }

  return { typed, text, isBlank: !/\S/.test(text), edition, type, load, loadSample: () => load(sample) };
}
