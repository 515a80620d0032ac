import { type ReactNode, useState } from 'react';
import { counted } from '../common/format';
import { Pager } from '../common/Pager';
import { Failure } from '../feedback/Failure';
import type { AppealFragment } from '../generated/graphql';
import { ParticipantTable } from './ParticipantTable';
import { type Input, useContest } from './useOlympiad';

const PAGE_SIZE = 12;

/** A province's participants, starting with those around its last diploma. */
export function Team({
  input,
  province: { name, diplomas, places },
}: {
  input: Input;
  province: AppealFragment;
}): ReactNode {
  const aroundCut = Math.max(0, Math.min(diplomas - PAGE_SIZE / 2, places.length - PAGE_SIZE));
  const [offset = aroundCut, setOffset] = useState<number>();
  const { data, error, retry } = useContest(input, { withTeam: true, name, offset, limit: PAGE_SIZE });
  return (
    <>
      <h4>
        Its team{' '}
        <span className="hint">
          {counted(places.length, 'participant')}, {counted(diplomas, 'diploma')}
        </span>
      </h4>
      {error ? (
        <Failure error={error} retry={retry} />
      ) : (
        data?.team && (
          <div className="scroll">
            <ParticipantTable label="Its team" participants={data.team.participants} />
          </div>
        )
      )}
      <Pager label="its team" offset={offset} size={PAGE_SIZE} total={places.length} onChange={setOffset} />
    </>
  );
}
