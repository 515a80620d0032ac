import type { ReactNode } from 'react';
import { SourceCard } from '../input/SourceCard';
import { loadText } from '../state/sources';
import { SAMPLES, update, useStore } from '../state/store';
import { JoinButton } from './JoinButton';

export function DraftInput(): ReactNode {
  const isJoining = useStore(({ draft }) => draft.isJoining);
  const stopJoining = (): void => update('draft', { isJoining: false });

  function loadSample(): void {
    stopJoining();
    loadText('draft', SAMPLES.draft);
  }

  return (
    <>
      <SourceCard
        source="draft"
        label="Scouting table"
        hint="Each row has a player’s height, wingspan, points, rebounds and assists."
      >
        <button onClick={loadSample}>Sample</button>
      </SourceCard>
      <JoinButton />
      {isJoining && (
        <SourceCard
          source="joined"
          label="Second table"
          hint="It gives the values that the first lacks. Players are matched by name."
        >
          <button onClick={stopJoining}>Close</button>
        </SourceCard>
      )}
    </>
  );
}
