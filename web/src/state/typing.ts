import { create } from 'zustand';
import type { SourceName } from './store';

const PAUSE_MS = 300;

interface Typing {
  /** Every key goes to the store at once, so that none is lost. The server is asked only once this is off. */
  readonly isTyping: boolean;
  /** The line that is being typed, for as long as the cursor stays on it. */
  readonly at?: { readonly source: SourceName; readonly line: number };
}

export const useTyping = create<Typing>(() => ({ isTyping: false }));

let timer: ReturnType<typeof setTimeout> | undefined;

export function noteTyping(): void {
  useTyping.setState({ isTyping: true });
  clearTimeout(timer);
  timer = setTimeout(() => useTyping.setState({ isTyping: false }), PAUSE_MS);
}
