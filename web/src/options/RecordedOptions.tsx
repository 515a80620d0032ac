import { equal } from '@wry/equality';
import { type ReactNode, useEffectEvent, useLayoutEffect } from 'react';
import { phrasesIn } from '../../../src/result/options';
import type { Choice } from '../feedback/issues';
import { describeChoices, plainOptionsOf, recordedIn, tabOfResult } from '../state/choices';
import { idNamed } from '../state/columns';
import { NO_CHOICES, type Table } from '../state/store';
import { choose, revise, useSource } from '../state/tables';
import { type Column, type TableInfo, useTable } from './table-context';
import { take } from './take';

interface Props {
  /** Those of the last answer. A refusal cuts its headers short. */
  columns?: readonly Column[];
  /** Whether that answer is not the one in the file. */
  differs: boolean;
}

/** Groups come from another query, so the server has to ask about recorded ones. The app says yes, until the user ends the grouping. */
export function regroupingIn(
  { issues, loading }: Pick<TableInfo, 'issues' | 'loading'>,
  { choices: { groupBy } }: Table,
): Choice | undefined {
  const isUnderWay = groupBy === undefined || (groupBy.length > 0 && loading);
  return isUnderWay ? issues.find(({ code }) => code === 'RECORDED_GROUPS')?.choices?.[0] : undefined;
}

/** Says what a result file records. The server applies that, wherever the user has not chosen otherwise. */
export function RecordedOptions({ columns = [], differs }: Props): ReactNode {
  const info = useTable();
  const table = useSource(info.tab);
  const { source, text, choices } = table;

  const regrouping = regroupingIn(info, table);
  const regroup = useEffectEvent(() => regrouping && take(regrouping, info));
  const isDue = regrouping !== undefined && !info.loading;
  useLayoutEffect(() => void (isDue && regroup()), [isDue]);

  const groups = recordedIn(columns).groupBy?.map((reference) => idNamed(reference, columns));
  const own = equal(choices.groupBy, groups) ? { ...choices, groupBy: undefined } : choices;
  const isIgnored = !plainOptionsOf(table).useRecordedOptions;
  const isOverridden = differs && describeChoices(own).length > 0;
  const phrases = phrasesIn(columns.map(({ header }) => header)).map((phrase) =>
    phrase.replace(/^accept .*/, 'pass over the questions that its sender did'),
  );
  const isRefused = info.isStale && columns.length === 0 && !regrouping && tabOfResult(text) === source;
  if (phrases.length === 0 && !isOverridden && !isRefused) return null;

  const list = columns.length > 0 ? `: ${[...new Set(phrases)].join('; ') || 'the standard ones'}` : '';
  return (
    <div className="scope remedies">
      {isIgnored || isOverridden ? (
        <>
          <p>
            {isIgnored ? 'Your choices are used in place of' : 'Your choices come before'} the options that
            this result file records{list}.
          </p>
          <button onClick={() => revise(source, { choices: NO_CHOICES })}>Use the file’s options</button>
        </>
      ) : (
        <>
          <p>Unless you choose otherwise, this result file is read with the options that it records{list}.</p>
          <button onClick={() => choose(source, { ...own, useRecordedOptions: false })}>Ignore them</button>
        </>
      )}
    </div>
  );
}
