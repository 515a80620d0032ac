import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import type { ProvinceRowFragment } from '../generated/graphql';

interface Props {
  provinces: readonly ProvinceRowFragment[];
  picked: string;
  onPick: (name: string) => void;
}

export function ProvinceTable({ provinces, picked, onPick }: Props): ReactNode {
  return (
    <table className="provinces" aria-label="Provinces">
      <thead>
        <tr>
          <th>Province</th>
          <th>Diplomas</th>
          <th>Appeals needed</th>
        </tr>
      </thead>
      <tbody>
        {provinces.map(({ name, diplomas, minimumAppeals }) => (
          <tr key={name}>
            <th scope="row">
              <button aria-pressed={name.toLowerCase() === picked.toLowerCase()} onClick={() => onPick(name)}>
                {name}
              </button>
            </th>
            <td>{formatNumber(diplomas)}</td>
            <td>
              {minimumAppeals === null ? (
                <span className="hint">None help</span>
              ) : (
                formatNumber(minimumAppeals)
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
