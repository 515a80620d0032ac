import { create } from 'zustand';
import type { OnProgress } from '../../../src/files/worksheet';
import type { SourceName, Table } from '../state/store';
import { tableOf } from '../state/tables';

const DRAW_EVERY_MS = 100;

interface Opening {
  readonly name: string;
  /** Absent until it is known how much has been read. */
  readonly share?: number;
  /** The id of the table that it is to replace. */
  readonly table: string;
}

const useOpenings = create<Partial<Record<SourceName, Opening>>>(() => ({}));

/** The file that is being read for one of these tables, if there is one. */
export function useOpening(tables: readonly Table[]): Opening | undefined {
  const openings = useOpenings();
  const table = tables.find(({ id, source }) => openings[source]?.table === id);
  return table && openings[table.source];
}

/** Shows a file's progress until it is read. The result is dropped if the user has turned to another table meanwhile. */
export async function whileOpening<Result>(
  source: SourceName,
  name: string,
  read: (onProgress: OnProgress) => Promise<Result>,
  use: (result: Result) => void,
): Promise<void> {
  let opening: Opening = { name, table: tableOf(source).id };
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
  if (opening.table === tableOf(source).id) use(result);
  useOpenings.setState({ [source]: undefined });
}
