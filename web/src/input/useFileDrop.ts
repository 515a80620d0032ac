import { useEffect, useState } from 'react';
import { type SourceName, useStore } from '../state/store';
import { startTable } from '../state/switching';
import { openFile } from './openFile';

const EVENTS = ['dragover', 'dragleave', 'drop'] as const;

/** Opens a file that is dropped anywhere, in the card under it or else in the open tab. Tells whether one is on its way. */
export function useFileDrop(): boolean {
  const [isDragging, setIsDragging] = useState(false);

  useEffect(() => {
    function handle(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Otherwise the browser would leave the app for the file, or the editor would insert it.
      event.preventDefault();
      event.stopPropagation();
      setIsDragging(event.type === 'dragover');
      if (event.type !== 'drop') return;

      const card = event.target instanceof Element && event.target.closest<HTMLElement>('[data-source]');
      const source = card ? (card.dataset.source as SourceName) : useStore.getState().page.tab;
      const [file, another] = event.dataTransfer.files;
      if (file && another) startTable(source, '', { name: file.name, problem: 'Drop one file at a time.' });
      else if (file) void openFile(source, file);
    }
    for (const type of EVENTS) window.addEventListener(type, handle, true);
    return () => EVENTS.forEach((type) => window.removeEventListener(type, handle, true));
  }, []);

  return isDragging;
}
