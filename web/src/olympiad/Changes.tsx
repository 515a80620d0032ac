import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import type { ChangeFragment } from '../generated/graphql';
import { nameOf } from './labels';

export function Changes({ changes }: { changes: readonly ChangeFragment[] }): ReactNode {
  return (
    <ul className="changes">
      {changes.map(({ participant, placeAfter, hasDiplomaAfter }, index) => (
        <li key={index}>
          <b className={hasDiplomaAfter ? 'gain' : 'loss'}>{nameOf(participant)}</b>,{' '}
          {participant.province.name}{' '}
          <span className="hint">
            place {formatNumber(participant.place)} → {formatNumber(placeAfter)}
          </span>
        </li>
      ))}
    </ul>
  );
}
