import { DraftBand } from './bands';
import { METRICS } from './rubric';

export enum DraftCategory {
  UNICORN = 'UNICORN',
  FIRST_ROUND = 'FIRST_ROUND',
  SECOND_ROUND = 'SECOND_ROUND',
  UNDRAFTED = 'UNDRAFTED',
}

/** Best first, so a category's index is its code. */
export const CATEGORIES: readonly DraftCategory[] = Object.values(DraftCategory);

export enum DraftRule {
  THREE_ABOVE_WITH_SIZE = 'THREE_ABOVE_WITH_SIZE',
  TWO_ABOVE_ONE_UPPER = 'TWO_ABOVE_ONE_UPPER',
  NONE_BELOW_THREE_UPPER = 'NONE_BELOW_THREE_UPPER',
  ONE_ABOVE_ONE_UPPER = 'ONE_ABOVE_ONE_UPPER',
  THREE_UPPER = 'THREE_UPPER',
  NO_RULE_MET = 'NO_RULE_MET',
}

export interface Verdict {
  readonly rule: DraftRule;
  readonly category: DraftCategory;
  readonly categoryCode: number;
}

function verdict(rule: DraftRule, category: DraftCategory): Verdict {
  return { rule, category, categoryCode: CATEGORIES.indexOf(category) };
}

const THREE_ABOVE_WITH_SIZE = verdict(DraftRule.THREE_ABOVE_WITH_SIZE, DraftCategory.UNICORN);
const TWO_ABOVE_ONE_UPPER = verdict(DraftRule.TWO_ABOVE_ONE_UPPER, DraftCategory.FIRST_ROUND);
const NONE_BELOW_THREE_UPPER = verdict(DraftRule.NONE_BELOW_THREE_UPPER, DraftCategory.FIRST_ROUND);
const ONE_ABOVE_ONE_UPPER = verdict(DraftRule.ONE_ABOVE_ONE_UPPER, DraftCategory.SECOND_ROUND);
const THREE_UPPER = verdict(DraftRule.THREE_UPPER, DraftCategory.SECOND_ROUND);
const NO_RULE_MET = verdict(DraftRule.NO_RULE_MET, DraftCategory.UNDRAFTED);

/** The first rule that five bands, in metric order, meet. O(1). */
export function judge(bands: readonly DraftBand[]): Verdict {
  let below = 0;
  let upperOrAbove = 0;
  let above = 0;
  let hasSize = false;
  for (let index = 0; index < bands.length; index++) {
    const band = bands[index];
    if (band === DraftBand.BELOW_RANGE) below++;
    else if (band !== DraftBand.LOWER_HALF) upperOrAbove++;
    if (band === DraftBand.ABOVE_RANGE) {
      above++;
      hasSize ||= METRICS[index].isSize;
    }
  }

  if (above >= 3 && hasSize) return THREE_ABOVE_WITH_SIZE;
  if (above >= 2 && upperOrAbove >= 3) return TWO_ABOVE_ONE_UPPER;
  if (below === 0 && upperOrAbove >= 3) return NONE_BELOW_THREE_UPPER;
  if (above >= 1 && upperOrAbove >= 2) return ONE_ABOVE_ONE_UPPER;
  return upperOrAbove >= 3 ? THREE_UPPER : NO_RULE_MET;
}
