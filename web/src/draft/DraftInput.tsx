import type { ReactNode } from 'react';
import { SourceCard } from '../input/SourceCard';
import { choose, useSource } from '../state/tables';
import { JoinButton } from './JoinButton';

export function DraftInput(): ReactNode {
  const { isJoining } = useSource('draft').choices;
  return (
    <>
      <SourceCard
        source="draft"
        label="Scouting table"
        hint="Each row has a player’s height, wingspan, points, rebounds and assists."
      />
      <JoinButton />
      {isJoining && (
        <SourceCard
          source="joined"
          label="Second table"
          hint="It gives the values that the first lacks. Players are matched by name."
        >
          <button onClick={() => choose('draft', { isJoining: false })}>Close</button>
        </SourceCard>
      )}
    </>
  );
}
