import { DraftBand } from '../../core/draft/bands';
import type { Promotion } from '../../core/draft/explanations';
import type { DraftRule } from '../../core/draft/rules';
import { inWords } from '../../diagnostics/phrases';

/** Each rule, for a reader of a table. */
export const REASONS: Readonly<Record<DraftRule, string>> = {
  THREE_ABOVE_WITH_SIZE: '3 above range, with size',
  TWO_ABOVE_ONE_UPPER: '2 above range, 1 more in upper half',
  NONE_BELOW_THREE_UPPER: 'none below range, 3 in upper half',
  ONE_ABOVE_ONE_UPPER: '1 above range, 1 more in upper half',
  THREE_UPPER: '3 in upper half',
  NO_RULE_MET: 'no rule met',
};

/** "assists >= 3 (first round)". A length is in centimetres. */
export function describePromotion(
  { metric, band, threshold, category }: Promotion,
  amount = String(threshold),
): string {
  return `${inWords(metric)} ${band === DraftBand.ABOVE_RANGE ? '>' : '>='} ${amount} (${inWords(category)})`;
}
