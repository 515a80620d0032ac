import type { ReactNode } from 'react';
import { Pager } from '../common/Pager';
import { useStateFor } from '../common/useStateFor';
import { explain } from '../feedback/explain';
import { LineLink } from '../feedback/LineLink';
import { describeMove } from './compare';
import type { Comparison } from './useMoves';

const PAGE_SIZE = 5;

export function Moves({ when, moves, error, start, isUnderWay }: Comparison): ReactNode {
  const [offset, setOffset] = useStateFor([moves], 0);
  if (start) return <button onClick={start}>{isUnderWay ? 'Comparing…' : 'Show who moved'}</button>;
  return (
    <section className="scope stack moves" aria-label="Who moved">
      <b>
        {moves?.length === 0 ? 'Nobody' : 'Who'} moved {when}
        {error && ` is not known. ${explain(error)}`}
      </b>
      <ul>
        {moves?.slice(offset, offset + PAGE_SIZE).map((move, index) => (
          <li key={index}>
            {describeMove(move)} <LineLink line={move.after?.line} />
          </li>
        ))}
      </ul>
      <Pager label="moves" offset={offset} size={PAGE_SIZE} total={moves?.length ?? 0} onChange={setOffset} />
    </section>
  );
}
