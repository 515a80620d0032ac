import { quotaOf, type Ranking } from './ranking';

/** The olympiad once some provinces are removed. Participants and provinces keep their indexes. */
export interface Aftermath {
  readonly participantCount: number;
  readonly quota: number;
  readonly diplomaCount: number;
  /** Each remaining participant's new place. */
  readonly placeOf: Int32Array;
  readonly diplomas: Int32Array;
}

/** Works out places, quota and diplomas again without the provinces flagged in `isRemoved`. O(m). */
export function removeProvinces(ranking: Ranking, isRemoved: Uint8Array, share: number): Aftermath {
  const { provinceOf } = ranking;
  const placeOf = new Int32Array(provinceOf.length);
  let participantCount = 0;
  let place = 0;
  for (let participant = 0; participant < provinceOf.length; participant++) {
    const startsPlace = ranking.placeOf[participant] === participant + 1;
    if (startsPlace) place = participantCount + 1;
    placeOf[participant] = place;
    if (!isRemoved[provinceOf[participant]]) participantCount++;
  }

  const quota = quotaOf(participantCount, share);
  const diplomas = new Int32Array(ranking.provinceCount);
  let diplomaCount = 0;
  for (let participant = 0; participant < placeOf.length && placeOf[participant] <= quota; participant++) {
    if (isRemoved[provinceOf[participant]]) continue;
    diplomas[provinceOf[participant]]++;
    diplomaCount++;
  }
  return { participantCount, quota, diplomaCount, placeOf, diplomas };
}
