import { amount } from '../../options/kinds';
import type { ValuesOf } from '../../options/option';
import { columns, groupBy, skipIncompleteRows, TEXT_OPTIONS, where } from '../../options/table-options';

export const OLYMPIAD_ROLE_NAMES = ['province', 'score', 'rank', 'name'] as const;
export type OlympiadRole = (typeof OLYMPIAD_ROLE_NAMES)[number];

export const STANDARD_PERCENT = 50;

export const OLYMPIAD_OPTIONS = {
  diplomaPercent: amount(
    'diploma percentage',
    '--diploma-percent <percent>',
    'the share who earn a diploma',
    STANDARD_PERCENT,
  ),
  columns: columns(OLYMPIAD_ROLE_NAMES),
  where,
  groupBy,
  skipIncompleteRows,
  ...TEXT_OPTIONS,
};
export type OlympiadOptions = ValuesOf<typeof OLYMPIAD_OPTIONS>;

/** Who earns a diploma, in hundredths of a percent. */
export function shareOf({ diplomaPercent }: OlympiadOptions): number {
  return Math.round(100 * (diplomaPercent ?? STANDARD_PERCENT));
}
