import type { ReactNode } from 'react';
import { formatNumber } from '../common/format';
import { LineLink } from '../feedback/LineLink';
import type { ParticipantFragment } from '../generated/graphql';
import { nameOf } from './labels';
import { useRule } from './rule';

interface Props {
  label: string;
  participants: readonly ParticipantFragment[];
  /** Without it, the table is one province's and does not name that. */
  onPick?: (province: string) => void;
}

export function ParticipantTable({ label, participants, onPick }: Props): ReactNode {
  const { awards } = useRule();
  const hasScores = participants.some(({ score }) => score !== null);
  return (
    <table className="participants" aria-label={label}>
      <thead>
        <tr>
          <th>Place</th>
          <th>Name</th>
          {onPick && <th>Province</th>}
          {hasScores && <th>Score</th>}
          <th>{awards ? 'Award' : 'Diploma'}</th>
        </tr>
      </thead>
      <tbody>
        {participants.map((participant, index) => {
          const { place, province, score, award } = participant;
          return (
            <tr key={index}>
              <td>{formatNumber(place)}</td>
              <th scope="row">
                <LineLink line={participant.line} label={nameOf(participant)} />
              </th>
              {onPick && (
                <td className="text">
                  <button className="link" onClick={() => onPick(province.name)}>
                    {province.name}
                  </button>
                </td>
              )}
              {score !== null && <td>{formatNumber(score)}</td>}
              <td className={award ? 'gain' : 'hint'}>{awards ? (award ?? 'None') : award ? 'Yes' : 'No'}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
