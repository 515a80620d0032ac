import { GainTree } from './gain-tree';
import type { Gains } from './gains';
import { quotaOf, type Ranking, WHOLE_SHARE } from './ranking';

/** The answer of a province that no appeals help. A real answer is at least 1. */
export const HOPELESS = 0;

/**
 * For each province, the fewest others to remove so that it has more diplomas; or `HOPELESS`. O(m log m).
 *
 * It has more exactly when its best participant without a diploma gets one. At place p that takes gains of
 * `WHOLE_SHARE * p - share * m` in all, so the largest are taken first. One sweep down the ranking keeps every
 * province's current gain in a tree and answers each province as it reaches that participant.
 */
export function minimumAppeals(ranking: Ranking, gains: Gains, share: number): Int32Array {
  const { provinceCount, provinceOf, placeOf } = ranking;
  const participantCount = placeOf.length;
  const quota = quotaOf(participantCount, share);
  const answers = new Int32Array(provinceCount);
  const isAnswered = new Uint8Array(provinceCount);
  const { values, levelBefore, levelAfter } = gains;
  const tree = new GainTree(values);

  let passed = 0;
  for (let participant = 0; participant < participantCount; participant++) {
    const province = provinceOf[participant];
    const place = placeOf[participant];
    if (place <= quota || isAnswered[province]) continue;

    // Only strictly better participants are passed: removing an equal one lifts nobody.
    for (; passed < place - 1; passed++) {
      tree.change(levelBefore[passed], -1);
      tree.change(levelAfter[passed], 1);
    }

    tree.change(levelBefore[participant], -1);
    answers[province] = tree.fewestToReach(WHOLE_SHARE * place - share * participantCount);
    tree.change(levelBefore[participant], 1);
    isAnswered[province] = 1;
  }
  return answers;
}
