import { type Round, type RpsGesture, SEATS } from '../../core/rps/round';
import { enforce } from '../../diagnostics/limits';
import type { Reading } from '../../diagnostics/reading';
import type { ContestText } from '../contest-text';
import { gestureOfCode, UNKNOWN_CODE } from './gestures';

/** The count, then three codes a round; or three codes on every line and no count. */
export function readRpsContest(contest: ContestText, reading: Reading): Round[] {
  const { values } = contest;
  const hasCount = !contest.hasOnEveryLine(SEATS);
  if (hasCount) {
    contest.checkCount(reading, 'round', SEATS);
  } else {
    enforce(reading.limit, values.length / SEATS);
    const text = 'Read every line as a round: the text has no count and no header.';
    reading.inform(() => ({ code: 'COLUMN_CHOSEN', at: { line: contest.line(0) }, text }));
  }

  const gestureAt = (index: number): RpsGesture | undefined => {
    if (index >= values.length) return undefined;
    const gesture = gestureOfCode(values[index]);
    if (!gesture) contest.report(reading, index, 'a gesture', UNKNOWN_CODE);
    return gesture;
  };

  const rounds: Round[] = [];
  for (let start = hasCount ? 1 : 0; start < values.length; start += SEATS) {
    const [first, second, third] = [gestureAt(start), gestureAt(start + 1), gestureAt(start + 2)];
    if (first && second && third) rounds.push({ first, second, third });
  }
  return rounds;
}
