import { rankInOrder, type Ranking } from '../../core/olympiad/ranking';
import type { ContestText } from '../contest-text';
import { valueIssue } from '../faults';
import type { Reading } from '../reading';
import { checkRanking, likelyProvinceCount, TEAM_SIZE } from './ranking';

/** The count of provinces, then every participant's province, best first. */
export function readOlympiadContest(contest: ContestText, reading: Reading): Ranking {
  contest.checkCount(reading, 'province', TEAM_SIZE, TEAM_SIZE);
  const numbers = contest.values.subarray(1);
  const provinceCount = likelyProvinceCount(numbers.length);
  checkRanking(numbers, provinceCount, reading.issues, (index, subject, fault, got) =>
    valueIssue(contest.spot(index === undefined ? 0 : index + 1), subject ?? 'an entry', fault, got),
  );
  return rankInOrder(numbers, provinceCount);
}
