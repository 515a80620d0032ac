import type { DraftBand, DraftCategory, DraftMetric, DraftRule, PlayerFragment } from '../generated/graphql';

export const CATEGORIES: Record<DraftCategory, string> = {
  UNICORN: 'Unicorn',
  FIRST_ROUND: 'First round',
  SECOND_ROUND: 'Second round',
  UNDRAFTED: 'Undrafted',
};

export const METRICS: Record<DraftMetric, string> = {
  HEIGHT: 'Height',
  WINGSPAN: 'Wingspan',
  POINTS: 'Points',
  REBOUNDS: 'Rebounds',
  ASSISTS: 'Assists',
};

export const BANDS: Record<DraftBand, string> = {
  BELOW_RANGE: 'Below range',
  LOWER_HALF: 'Lower half',
  UPPER_HALF: 'Upper half',
  ABOVE_RANGE: 'Above range',
};

export const RULES: Record<DraftRule, string> = {
  THREE_ABOVE_WITH_SIZE: 'Three above range, height or wingspan among them.',
  TWO_ABOVE_ONE_UPPER: 'Two above range, and a third in the upper half or better.',
  NONE_BELOW_THREE_UPPER: 'None below range, and three in the upper half or better.',
  ONE_ABOVE_ONE_UPPER: 'One above range, and another in the upper half or better.',
  THREE_UPPER: 'Three in the upper half or better.',
  NO_RULE_MET: 'Meets none of the rules for a pick.',
};

export const CATEGORY_ORDER = Object.keys(CATEGORIES) as DraftCategory[];

export function nameOf({ name, number }: PlayerFragment): string {
  return name || `Player ${number}`;
}
