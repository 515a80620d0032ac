import type { ReactNode } from 'react';
import type { Issue } from '../feedback/issues';
import { Filters } from '../options/Filters';
import { useSource } from '../state/tables';
import { CloseJoinButton, JoinButton } from './JoinButton';

/** A second table can supply a missing column. It can also be what is wrong, if it is another file's or repeats players. */
export function JoinRemedies({ issues }: { issues: readonly Issue[] }): ReactNode {
  const { isJoining } = useSource('draft').choices;
  const has = (code: string): boolean => issues.some((issue) => issue.code === code);
  return (
    <>
      {has('MISSING_COLUMN') && <JoinButton />}
      <CloseJoinButton />
      {isJoining && has('MISSING_VALUE') && <Filters source="joined" />}
    </>
  );
}
