import { create } from 'zustand';
import type { OnProgress } from '../../../src/files/worksheet';
import { type SourceName, useStore } from '../state/store';

const DRAW_EVERY_MS = 100;

interface Opening {
  readonly name: string;
  /** Absent until it is known how much has been read. */
  readonly share?: number;
  /** Of the table that it is to replace. */
  readonly edition: number;
}

const useOpenings = create<Partial<Record<SourceName, Opening>>>(() => ({}));

/** The file that is being read for one of these tables, if there is one. */
export function useOpening(names: readonly SourceName[]): Opening | undefined {
  const [openings, sources] = [useOpenings(), useStore(({ sources }) => sources)];
  const name = names.find((each) => openings[each]?.edition === sources[each].edition);
  return name && openings[name];
}

/** Shows a file's progress until it is read. The result is dropped if the user has turned to another table meanwhile. */
export async function whileOpening<Result>(
  source: SourceName,
  name: string,
  read: (onProgress: OnProgress) => Promise<Result>,
  use: (result: Result) => void,
): Promise<void> {
  const editionNow = (): number => useStore.getState().sources[source].edition;
  let opening: Opening = { name, edition: editionNow() };
  const isLatest = (): boolean => useOpenings.getState()[source] === opening;
  useOpenings.setState({ [source]: opening });

  let drawnAt = Date.now();
  const result = await read((share) => {
    if (Date.now() - drawnAt < DRAW_EVERY_MS) return undefined;
    drawnAt = Date.now();
    if (isLatest()) useOpenings.setState({ [source]: (opening = { ...opening, share }) });
    // A pause lets the browser draw, and answer the user.
    return new Promise((resolve) => setTimeout(resolve));
  });
  if (!isLatest()) return;
  if (opening.edition === editionNow()) use(result);
  useOpenings.setState({ [source]: undefined });
}
