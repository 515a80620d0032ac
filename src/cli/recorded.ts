import { METRICS } from '../core/draft/rubric';
import { describeOptions, type RecordedOptions } from '../files/result/options';
import { recordedIn } from '../files/result/recorded';
import { InputNoticeCode, InputNoticeSeverity, type Notice } from '../diagnostics/notices';
import { type Flags, METRIC_NAMES } from './flags';
import { fileNotice } from './notices';

/** Fills in what the flags leave open from the options that a result file records, with a notice that says so. */
export function withRecorded(
  problem: string,
  text: string,
  given: Flags,
): { flags: Flags; notices: Notice[] } {
  const recorded = given.recordedOptions ? recordedIn(text) : undefined;
  if (recorded?.problem !== problem) return { flags: given, notices: [] };

  const keyOf = (metric: string): (typeof METRICS)[number]['key'] =>
    METRICS[METRIC_NAMES.indexOf(metric)].key;
  const roles = Object.keys({ ...given.column, ...given.joinColumn });
  if (roles.includes('score') || roles.includes('rank')) roles.push('score', 'rank');
  const ranges = Object.entries(recorded.ranges ?? {}).filter(([metric]) => !given.range?.[keyOf(metric)]);
  const applied: RecordedOptions = {
    ranges: Object.fromEntries(ranges),
    columns: Object.fromEntries(
      Object.entries(recorded.columns ?? {}).filter(([role]) => !roles.includes(role)),
    ),
    diplomaPercent: given.diplomaPercent === undefined ? recorded.diplomaPercent : undefined,
    names: given.names ? undefined : recorded.names,
    where: given.where ? undefined : recorded.where,
    groupBy: given.groupBy ? undefined : recorded.groupBy,
  };
  const skips = recorded.skipIncompleteRows && !given.skipIncompleteRows;
  const phrases = [...describeOptions(applied), ...(skips ? ['skip incomplete rows'] : [])];
  if (phrases.length === 0) return { flags: given, notices: [] };

  const flags: Flags = {
    diplomaPercent: applied.diplomaPercent,
    names: applied.names,
    where: applied.where,
    groupBy: applied.groupBy,
    skipIncompleteRows: skips,
    ...given,
    range: { ...Object.fromEntries(ranges.map(([metric, range]) => [keyOf(metric), range])), ...given.range },
    column: { ...applied.columns, ...given.column },
  };
  const notice = fileNotice(
    InputNoticeCode.COLUMN_CHOSEN,
    InputNoticeSeverity.INFO,
    `Applied the options that this result file records: ${phrases.join('; ')}.`,
    ' A flag overrides one, and --no-recorded-options all.',
  );
  return { flags, notices: [notice] };
}
