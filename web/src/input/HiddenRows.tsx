import { type ReactNode, useMemo } from 'react';
import { setHiddenRows } from '../../../src/files/worksheet';
import type { SourceName } from '../state/store';
import { useSource } from '../state/tables';
import { setHidden } from './workbook-questions';

/** Leaves a workbook's hidden rows out of the text, or puts them back. */
export function HiddenRows({ source }: { source: SourceName }): ReactNode {
  const { text, file } = useSource(source);
  const { hiddenRows, skipsHiddenRows = false } = file ?? {};
  const toggled = useMemo(
    () => (hiddenRows?.length ? setHiddenRows({ text, hiddenRows }, !skipsHiddenRows) : undefined),
    [text, hiddenRows, skipsHiddenRows],
  );
  if (!file || !hiddenRows?.length) return null;
  if (toggled === undefined)
    return (
      <p className="hint">
        The hidden rows were edited or moved. To choose whether they count, open the file again.
      </p>
    );

  return (
    <label className="check">
      <input type="checkbox" checked={skipsHiddenRows} onChange={() => setHidden(source, !skipsHiddenRows)} />
      Leave out hidden rows
    </label>
  );
}
