import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import { SortHeader } from '../common/SortHeader';
import type { ProvinceFragment } from '../generated/graphql';
import { update, useStore } from '../state/store';
import { appealsNeeded, isAmong, without } from './labels';
import { useRule } from './rule';
import { useAppeals } from './useOlympiad';

const ORDERS = [
  { label: '#', first: { orderBy: 'NUMBER', descending: false } },
  { label: 'Province', first: { orderBy: 'NAME', descending: false } },
  { label: 'Diplomas', first: { orderBy: 'DIPLOMAS', descending: true } },
  { label: 'Appeals needed', first: { orderBy: 'MINIMUM_APPEALS', descending: false } },
] as const;

interface Props {
  provinces: readonly ProvinceFragment[];
  onPick: (name: string) => void;
}

export function ProvinceTable({ provinces, onPick }: Props): ReactNode {
  const state = useStore(({ olympiad }) => olympiad);
  const rule = useRule();
  const [appeals, setAppeals] = useAppeals();
  const [isTicked, isPicked] = [isAmong(appeals), isAmong([state.picked])];

  return (
    <table className="provinces" aria-label="Provinces">
      <thead>
        <tr>
          {ORDERS.map(({ label, first }) => (
            <SortHeader
              key={label}
              label={label}
              first={first}
              sorting={state}
              onSort={(next) => update('olympiad', next)}
            />
          ))}
          <th>Appeal against</th>
        </tr>
      </thead>
      <tbody>
        {provinces.map((province) => {
          const { number, name, diplomas, minimumAppeals } = province;
          return (
            <tr key={number}>
              <td className="hint">{number}</td>
              <th scope="row">
                <button className="link" aria-pressed={isPicked(name)} onClick={() => onPick(name)}>
                  {name}
                </button>
              </th>
              <td>{formatNumber(diplomas)}</td>
              <td className={minimumAppeals ? undefined : 'hint'}>{appealsNeeded(province, rule)}</td>
              <td>
                <input
                  type="checkbox"
                  aria-label={`Appeal against ${name}`}
                  checked={isTicked(name)}
                  onChange={({ target }) =>
                    setAppeals(target.checked ? [...appeals, name] : without(appeals, name))
                  }
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
