import { type ReactNode, useEffectEvent, useLayoutEffect } from 'react';
import { phrasesIn } from '../../../src/result/options';
import { describeChoices, plainOptionsOf } from '../state/choices';
import { NO_CHOICES } from '../state/store';
import { choose, revise, useSource } from '../state/tables';
import { useTable } from './table-context';
import { take } from './take';

/** Says what a result file records. The server applies that, wherever the user has not chosen otherwise. */
export function RecordedOptions({ differs }: { differs: boolean }): ReactNode {
  const info = useTable();
  const table = useSource(info.tab);
  const { source, choices } = table;

  // Groups come from another query, so the server has to ask. The answer is yes, until the user ends the grouping.
  const regrouping = info.issues.find(({ code }) => code === 'RECORDED_GROUPS')?.choices?.[0];
  const regroup = useEffectEvent(() => regrouping && take(regrouping, info));
  const isDue = regrouping !== undefined && choices.groupBy === undefined && !info.loading;
  useLayoutEffect(() => void (isDue && regroup()), [isDue]);

  const phrases = phrasesIn(info.columns.map(({ header }) => header));
  const isOwn = !plainOptionsOf(table).useRecordedOptions || (differs && describeChoices(choices).length > 0);
  if (info.isStale || (phrases.length === 0 && !(isOwn && differs))) return null;
  return (
    <div className="scope remedies">
      <p>
        {isOwn
          ? 'Your choices are used in place of the options of this result file, which are'
          : 'This result file records its options, which hold unless you choose otherwise'}
        : {phrases.join('; ') || 'the standard ones'}.
      </p>
      {isOwn ? (
        <button onClick={() => revise(source, { choices: NO_CHOICES, recorded: undefined })}>
          Use the file’s options
        </button>
      ) : (
        <button onClick={() => choose(source, { useRecordedOptions: false })}>Ignore them</button>
      )}
    </div>
  );
}
