import type { ReactNode } from 'react';
import { counted, formatNumber } from '../common/format';
import type { SummaryFragment } from '../generated/graphql';
import { appealsNeeded, gistOf } from './labels';
import { MedalTable } from './MedalTable';
import { hasMedals, useRule } from './rule';

/** One olympiad in brief: the provinces with the best awards. */
export function GroupSummary({ olympiad }: { olympiad: SummaryFragment }): ReactNode {
  const rule = useRule();
  const { provinceCount, provinces } = olympiad;
  return (
    <>
      <p className="hint">{gistOf(olympiad)}</p>
      <div className="scroll">
        {hasMedals(rule) ? (
          <MedalTable provinces={provinces} />
        ) : (
          <table className="tally">
            <thead>
              <tr>
                <th>Province</th>
                <th>Diplomas</th>
                <th>Appeals needed</th>
              </tr>
            </thead>
            <tbody>
              {provinces.map((province) => (
                <tr key={province.number}>
                  <th scope="row">{province.name}</th>
                  <td>{formatNumber(province.diplomas)}</td>
                  <td className={province.minimumAppeals ? undefined : 'hint'}>
                    {appealsNeeded(province, rule)}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
      {provinceCount > provinces.length && (
        <p className="hint">And {counted(provinceCount - provinces.length, 'more province')}.</p>
      )}
    </>
  );
}
