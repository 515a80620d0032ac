import './olympiad.css';
import type { ReactNode } from 'react';
import { Download } from '../common/Download';
import { counted, formatNumber } from '../common/format';
import { Groups, OpenGroup, useLatest, useTitle } from '../common/Groups';
import { Workbench } from '../common/Workbench';
import { Skipped, SkippedLink } from '../feedback/Skipped';
import { OlympiadDocument } from '../generated/graphql';
import { SourceCard } from '../input/SourceCard';
import type { Entry } from '../moves/compare';
import { Columns } from '../options/Columns';
import { Filters } from '../options/Filters';
import { Grouping } from '../options/Grouping';
import { Toggle } from '../options/Toggle';
import { recordedIn } from '../state/choices';
import { AwardTable } from './AwardTable';
import { GroupSummary } from './GroupSummary';
import { describeRule, gistOf } from './labels';
import { Print } from './Print';
import { Results } from './Results';
import { hasQuota, type Rule, RuleContext } from './rule';
import { RuleForm } from './RuleForm';
import { fetchEveryone, type Input, useOlympiad } from './useOlympiad';

export function OlympiadTab(): ReactNode {
  const { query, olympiad, grouped, groupPaging, sent, typos, paging } = useOlympiad();
  const { input, data } = query;
  const opened = data?.grouped?.opened;
  const shown = olympiad ?? grouped;
  const columns = data?.whole?.columns ?? grouped?.columns;
  const notices = [...(grouped?.notices ?? []), ...(olympiad?.notices ?? [])];
  const recorded = recordedIn(input?.useRecordedOptions ? columns : []);
  // The generated type allows one tier in place of a list, which is never sent.
  const rule = (input?.awards ?? input?.diplomaPercent) == null ? recorded : (input as Rule);
  const titleOf = useTitle('olympiad');
  const latest = useLatest(grouped?.all);

  async function fetchEntries(own: Input): Promise<Entry[]> {
    return (await fetchEveryone(own)).map(({ name, line, province, award, values }) => ({
      name,
      line,
      province: province.name,
      group: titleOf({ values }),
      verdict: award ?? 'no award',
    }));
  }

  return (
    <Workbench
      tab="olympiad"
      query={query}
      fetchEntries={fetchEntries}
      answer={columns && { columns, notices }}
      gist={
        olympiad
          ? gistOf(olympiad)
          : latest
            ? `${titleOf(latest)}: ${gistOf(latest.answer)}`
            : counted(grouped?.groupCount ?? 0, 'group')
      }
      sent={[sent]}
      typos={typos}
      input={
        <SourceCard
          source="olympiad"
          label="Results table"
          hint="Each row has a participant’s province, and a score or a place."
        />
      }
      options={
        <>
          <Columns />
          <Filters source="olympiad" />
          <Grouping />
          <Toggle option="skipIncompleteRows" />
          <Toggle option="rankWithoutProvince" recorded={recorded.rankWithoutProvince} />
        </>
      }
      settings={<RuleForm recorded={recorded} />}
    >
      {shown && input && (
        <RuleContext value={rule}>
          {opened && <OpenGroup tab="olympiad" group={opened[0]} />}
          <header className="heading">
            <div>
              <h2>
                {olympiad
                  ? counted(olympiad.participantCount, 'participant')
                  : counted(grouped?.groupCount ?? 0, 'group')}{' '}
                ranked
                <SkippedLink count={shown.skippedCount} />
              </h2>
              <p className="hint">{describeRule(rule)}</p>
            </div>
            <Download
              contents={`Saves the whole result${grouped ? ' of every group' : ''}, whatever the search or your appeals.`}
              document={OlympiadDocument}
              input={input}
            >
              <Print input={input} reply={data} />
            </Download>
          </header>
          <p className="unprinted warnings">
            The lists are left out of this printout, since the screen has only a part of them. To print
            everyone, press “Print the list”.
          </p>
          {grouped?.all && grouped.page && (
            <Groups tab="olympiad" all={grouped.all} page={grouped.page} paging={groupPaging}>
              {({ answer }) => <GroupSummary olympiad={answer} />}
            </Groups>
          )}
          {olympiad && (
            <>
              <dl className="figures">
                {figure('Provinces', olympiad.provinceCount)}
                {figure('Diplomas', olympiad.diplomaCount)}
                {hasQuota(rule) && figure('Quota', olympiad.quota)}
              </dl>
              {rule.awards && <AwardTable awards={olympiad.awards} />}
              <Results input={input} olympiad={olympiad} paging={paging('offset')} />
            </>
          )}
          <Skipped answer={shown} paging={paging('skipped')} />
        </RuleContext>
      )}
    </Workbench>
  );
}

function figure(label: string, value: number): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{formatNumber(value)}</dd>
    </div>
  );
}
