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
        onChange={({ target }) => void chooseVersion(source, file, Number(target.value))}
      >
        <option value="" disabled>
          Choose…
        </option>
        {file.versions.options.map(({ name, isHidden }, index) => (
          <option key={index} value={index}>
            {isHidden ? `${name} (hidden)` : name}
          </option>
        ))}
      </select>
    </label>
  );
}
