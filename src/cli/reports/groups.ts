import { type Notice } from '../../diagnostics/notices';
import { quote } from '../../diagnostics/phrases';
import type { ContestAnswer } from '../../services/answer';
import { Groups } from '../../services/groups';
import { printable } from '../terminal';
import type { Report } from './report';

/**
 * One contest, or each group in the same way.
 * @param field The schema's name for a group's answer.
 */
export function reportByGroup<Verdict extends ContestAnswer>(
  answer: Verdict | Groups<Verdict>,
  field: string,
  reportOf: (verdict: Verdict) => Report,
): Report {
  if (!(answer instanceof Groups)) return reportOf(answer);
  const groups = answer.groupPage({});
  const headings = groups.map(({ values }) =>
    answer.groupBy
      .map(({ header, label }, at) => `${header || label}: ${values[at] || '(empty)'}`)
      .join(', '),
  );
  return {
    answer,
    *table() {
      for (const [index, group] of groups.entries()) {
        yield `${index === 0 ? '' : '\n'}== ${printable(headings[index])} ==\n`;
        yield* reportOf(group.answer).table();
      }
    },
    json: () => ({
      groupCount: answer.groupCount,
      ...(field === 'olympiad' && { skippedCount: answer.skippedCount }),
      columns: answer.columns,
      groups: groups.map(({ values, answer: own }) => ({
        values,
        // The columns are the table's, and stand once above.
        [field]: { ...reportOf(own).json(), columns: undefined, notices: own.noticePage({}) },
      })),
    }),
    // The table's own notices name the skipped rows already.
    moreNotices: groups.flatMap(({ values, answer: own }) =>
      own
        .noticePage({})
        .filter(({ code }) => code !== 'ROW_SKIPPED')
        .map((notice): Notice => ({
          ...notice,
          message: `Group ${values.map(quote).join(', ')}: ${notice.message}`,
        })),
    ),
  };
}
