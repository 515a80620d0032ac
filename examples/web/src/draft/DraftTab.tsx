import './draft.css';
import { useQuery } from '@apollo/client/react';
import { type ReactNode, useState } from 'react';
import { latest } from '../common/latest';
import { NOTICE_LIMIT } from '../common/Notices';
import { useStateFor } from '../common/useStateFor';
import { Workbench } from '../common/Workbench';
import { DraftDocument } from '../generated/graphql';
import { type Choices, ColumnPicker, columnsOf } from '../input/ColumnPicker';
import { useSource } from '../input/useSource';
import { Board, type Offsets, PAGE_SIZE } from './Board';
import sample from './sample.csv?raw';

export function DraftTab(): ReactNode {
  const source = useSource(sample);
  const [choices, setChoices] = useStateFor<Choices>(source.edition, {});
  const [skipIncompleteRows, setSkipIncompleteRows] = useState(false);
  const input = { text: source.text, columns: columnsOf(choices), skipIncompleteRows };
  const [offsets, setOffsets] = useStateFor<Offsets>(JSON.stringify(input), {});

  const query = useQuery(DraftDocument, {
    variables: { ...input, ...offsets, limit: PAGE_SIZE, noticeLimit: NOTICE_LIMIT },
    skip: source.isBlank,
  });
  const board = latest(query)?.board;

  return (
    <Workbench
      label="Scouting table"
      hint="Each row has a player’s height, wingspan, points, rebounds and assists."
      source={source}
      query={query}
      notices={board?.notices}
      options={
        <>
          <ColumnPicker error={query.error} choices={choices} onChange={setChoices} />
          <label className="check">
            <input
              type="checkbox"
              checked={skipIncompleteRows}
              onChange={({ target }) => setSkipIncompleteRows(target.checked)}
            />
            Skip incomplete rows
          </label>
        </>
      }
    >
      {board && <Board board={board} offsets={offsets} onPage={setOffsets} />}
    </Workbench>
  );
}
