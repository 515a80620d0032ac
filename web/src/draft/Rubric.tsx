import type { ReactNode } from 'react';
import type { RangeFragment } from '../generated/graphql';
import { RangeInputs } from './RangeInputs';

export function Rubric({ standard }: { standard: readonly RangeFragment[] }): ReactNode {
  return (
    <fieldset className="stack">
      <legend>Ranges to grade against</legend>
      {standard.map((range) => (
        <RangeInputs key={range.metric} metric={range.metric} standard={range} />
      ))}
    </fieldset>
  );
}
