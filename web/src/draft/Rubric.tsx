import type { ReactNode } from 'react';
import { Fold } from '../common/Fold';
import { TextInput } from '../common/TextInput';
import { SettingIssues } from '../feedback/SettingIssues';
import type { RangeFragment } from '../generated/graphql';
import { useTable } from '../options/table-context';
import { choose, useSource } from '../state/tables';
import { METRICS } from './labels';
import { isLength } from './measures';
import { ENDS, isTyped, KEYS, METRIC_ORDER } from './ranges';

interface Props {
  standard: readonly RangeFragment[];
  inForce?: readonly RangeFragment[];
}

/** The two ends of each range. A blank end shows the one that holds. */
export function Rubric({ standard, inForce = standard }: Props): ReactNode {
  const { ranges = {} } = useSource('draft').choices;
  const issues = useTable().issues.filter(({ path }) => path?.[0] === 'rubric');
  return (
    <Fold summary="Ranges to grade against" isNeeded={issues.length > 0}>
      <div className="ranges">
        {METRIC_ORDER.map((metric, index) => {
          const own = issues.filter(({ path }) => path?.[1] === KEYS[metric]);
          return (
            <div key={metric} className="range">
              <span>
                {METRICS[metric]} {isLength(metric) && <small>cm, or 6′6″</small>}
              </span>
              {ENDS.map((end) => (
                <TextInput
                  key={end}
                  inputMode={isLength(metric) ? 'text' : 'decimal'}
                  aria-label={`${METRICS[metric]}, ${end} end`}
                  aria-invalid={own.some(({ path }) => (path?.[2] ?? end) === end)}
                  placeholder={String((isTyped(ranges, metric) ? standard : inForce)[index]?.[end] ?? end)}
                  value={ranges[metric]?.[end] ?? ''}
                  onChange={(typed) =>
                    choose('draft', { ranges: { ...ranges, [metric]: { ...ranges[metric], [end]: typed } } })
                  }
                />
              ))}
              <SettingIssues issues={own} />
            </div>
          );
        })}
      </div>
    </Fold>
  );
}
