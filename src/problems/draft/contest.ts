import { isAccepted, METRICS } from '../../core/draft/rubric';
import type { Reading } from '../../diagnostics/reading';
import type { ContestText } from '../contest-text';
import { outOfRange, type Prospect, prospectOf } from './prospect';

/** The count, then five numbers a player. */
export function readDraftContest(contest: ContestText, reading: Reading): Prospect[] {
  const { values } = contest;
  contest.checkCount(reading, 'player', METRICS.length);
  // With a number missing, every later value would be held to the wrong range.
  if ((values.length - 1) % METRICS.length !== 0) return [];

  const players: Prospect[] = [];
  for (let start = 1; start < values.length; start += METRICS.length) {
    const own = values.subarray(start, start + METRICS.length);
    METRICS.forEach((spec, index) => {
      if (!isAccepted(spec, own[index]))
        contest.report(reading, start + index, spec.metric.toLowerCase(), outOfRange(spec, own[index]));
    });
    players.push(prospectOf(own, contest.line(start)));
  }
  return players;
}
