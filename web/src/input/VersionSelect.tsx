import type { ReactNode } from 'react';
import type { SourceName } from '../state/store';
import { useSource } from '../state/tables';
import { chooseVersion } from './openFile';

/** The sheet or the encoding of the open file, where it has several. */
export function VersionSelect({ source }: { source: SourceName }): ReactNode {
  const { name = '', versions, chosen = '' } = useSource(source).file ?? {};
  if (!versions) return null;
  return (
    <label className="field">
      {versions.kind}
      <select
        data-control={`${source} version`}
        value={chosen}
        onChange={({ target }) => void chooseVersion(source, name, versions, target.value)}
      >
        <option value="" disabled>
          Choose…
        </option>
        {versions.options.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
