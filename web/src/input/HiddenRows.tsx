import { type ReactNode, useMemo } from 'react';
import { setHiddenRows } from '../../../src/files/worksheet';
import { reviseFile } from '../state/sources';
import { type SourceName, useStore } from '../state/store';

/** Leaves a workbook's hidden rows out of the text, or puts them back. */
export function HiddenRows({ source }: { source: SourceName }): ReactNode {
  const { text, file } = useStore(({ sources }) => sources[source]);
  const { hiddenRows, skipsHiddenRows = false } = file ?? {};
  const toggled = useMemo(
    () => (hiddenRows?.length ? setHiddenRows({ text, hiddenRows }, !skipsHiddenRows) : undefined),
    [text, hiddenRows, skipsHiddenRows],
  );
  if (!hiddenRows?.length) return null;
  if (toggled === undefined)
    return (
      <p className="hint">
        The hidden rows were edited or moved. To choose whether they count, open the file again.
      </p>
    );
  return (
    <label className="check">
      <input
        type="checkbox"
        data-control={`${source} hidden rows`}
        checked={skipsHiddenRows}
        onChange={() => reviseFile(source, toggled, { skipsHiddenRows: !skipsHiddenRows })}
      />
      Leave out hidden rows
    </label>
  );
}
