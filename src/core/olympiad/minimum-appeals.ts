import { GainTree } from './gain-tree';
import { gainNeeded, type Gains } from './gains';
import type { Ranking } from './ranking';

/** The answer of a province that no appeals help. A real answer is at least 1. */
export const HOPELESS = 0;

/**
 * For each province, the fewest others to remove so that it has more diplomas; or `HOPELESS`. O(m log m).
 *
 * It has more exactly when its best participant without a diploma gets one. The gains must add up to `gainNeeded`,
 * so the largest are taken first. One sweep down the ranking keeps every province's
 * current gain in a tree and answers each province as it reaches that participant.
 */
export function minimumAppeals(
  ranking: Ranking,
  gains: Gains,
  share: number,
  diplomas: Int32Array,
): Int32Array {
  const { provinceCount, provinceOf, placeOf } = ranking;
  const participantCount = placeOf.length;
  const answers = new Int32Array(provinceCount);
  const isAnswered = new Uint8Array(provinceCount);
  const { values, levels, starts } = gains;
  const tree = new GainTree(values);

  // The sweep starts below the diplomas.
  const cursors = new Int32Array(provinceCount);
  let passed = 0;
  for (let province = 0; province < provinceCount; province++) {
    cursors[province] = starts[province] + diplomas[province];
    tree.change(levels[cursors[province]], 1);
    passed += diplomas[province];
  }

  for (let participant = passed; participant < participantCount; participant++) {
    const province = provinceOf[participant];
    if (isAnswered[province]) continue;

    // Only strictly better participants are passed: removing an equal one lifts nobody.
    const place = placeOf[participant];
    for (; passed < place - 1; passed++) {
      const cursor = cursors[provinceOf[passed]]++;
      tree.change(levels[cursor], -1);
      tree.change(levels[cursor + 1], 1);
    }

    const own = levels[cursors[province]];
    tree.change(own, -1);
    answers[province] = tree.fewestToReach(gainNeeded(place, participantCount, share));
    tree.change(own, 1);
    isAnswered[province] = 1;
  }
  return answers;
}
