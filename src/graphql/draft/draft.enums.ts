import { DraftBand } from '../../core/draft/bands';
import { DraftMetric } from '../../core/draft/rubric';
import { DraftCategory, DraftRule } from '../../core/draft/rules';
import { DraftPlayerOrder } from '../../services/draft/board';
import { registerEnum } from '../common/register-enum';

export { DraftBand, DraftCategory, DraftMetric, DraftPlayerOrder, DraftRule };

registerEnum(DraftCategory, 'DraftCategory', 'Where a prospect is worth picking, best first.', {
  UNICORN: 'Code 0: rare size and skill together.',
  FIRST_ROUND: 'Code 1: worth a first-round pick.',
  SECOND_ROUND: 'Code 2: worth a second-round pick.',
  UNDRAFTED: 'Code 3: not worth a pick.',
});

registerEnum(DraftMetric, 'DraftMetric', 'The five things that a prospect is graded on.', {
  HEIGHT: 'Height in centimetres. Standard range: 190 to 220.',
  WINGSPAN: 'Wingspan in centimetres. Standard range: 200 to 250.',
  POINTS: 'Points a game. Standard range: 10 to 20.',
  REBOUNDS: 'Rebounds a game. Standard range: 2 to 6.',
  ASSISTS: 'Assists a game. Standard range: 3 to 7.',
});

registerEnum(DraftBand, 'DraftBand', "Where a value lies against its metric's range, worst first.", {
  BELOW_RANGE: 'Less than `low`.',
  LOWER_HALF: 'At least `low`, and less than `midpoint`.',
  UPPER_HALF: 'From `midpoint` to `high`, both included.',
  ABOVE_RANGE: 'More than `high`.',
});

registerEnum(
  DraftRule,
  'DraftRule',
  'The grading rules, in the order they are tried. The first one met decides.',
  {
    THREE_ABOVE_WITH_SIZE: 'UNICORN: three or more metrics are above range, height or wingspan among them.',
    TWO_ABOVE_ONE_UPPER:
      'FIRST_ROUND: two metrics are above range, and a third is in the upper half or above.',
    NONE_BELOW_THREE_UPPER:
      'FIRST_ROUND: no metric is below range, and three are in the upper half or above.',
    ONE_ABOVE_ONE_UPPER:
      'SECOND_ROUND: one metric is above range, and another is in the upper half or above.',
    THREE_UPPER: 'SECOND_ROUND: three metrics are in the upper half or above.',
    NO_RULE_MET: 'UNDRAFTED: none of the other rules is met.',
  },
);

registerEnum(DraftPlayerOrder, 'DraftPlayerOrder', 'What players can be sorted by, from the least.', {
  NUMBER: 'The order of the input.',
  NAME: 'Alphabetical, whatever the case and accents.',
  CATEGORY: 'The best category first.',
  HEIGHT: 'The shortest first.',
  WINGSPAN: 'The narrowest first.',
  POINTS: 'The fewest points first.',
  REBOUNDS: 'The fewest rebounds first.',
  ASSISTS: 'The fewest assists first.',
});
