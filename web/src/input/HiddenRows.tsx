import { type ReactNode, useMemo } from 'react';
import { setHiddenRows } from '../../../src/files/worksheet';
import type { SourceName } from '../state/store';
import { digestOf, revise, useSource } from '../state/tables';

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

  // Another reading of the same file is no edit.
  const toggle = (): void =>
    revise(source, {
      text: toggled,
      file: {
        ...file,
        skipsHiddenRows: !skipsHiddenRows,
        digest: file.isEdited ? file.digest : digestOf(toggled),
      },
    });
  return (
    <label className="check">
      <input
        type="checkbox"
        data-control={`${source} hidden rows`}
        checked={skipsHiddenRows}
        onChange={toggle}
      />
      Leave out hidden rows
    </label>
  );
}
