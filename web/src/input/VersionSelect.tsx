import type { ReactNode } from 'react';
import { type SourceName, useStore } from '../state/store';
import { chooseVersion } from './openFile';

/** The sheet or the encoding of the open file, where it has several. */
export function VersionSelect({ source }: { source: SourceName }): ReactNode {
  const file = useStore(({ sources }) => sources[source].file);
  if (!file?.versions) return null;
  return (
    <label className="field">
      {file.versions.kind}
      <select
        data-control={`${source} version`}
        value={file.chosen ?? ''}
        onChange={({ target }) => chooseVersion(source, file, Number(target.value))}
      >
        <option value="" disabled>
          Choose…
        </option>
        {file.versions.options.map(({ label }, index) => (
          <option key={index} value={index}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
