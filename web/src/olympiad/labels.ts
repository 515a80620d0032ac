import { foldName } from '../../../src/diagnostics/folding';
import { type Award, STANDARD_PERCENT } from '../../../src/problems/olympiad/options';
import { counted, formatNumber } from '../common/format';
import type { ParticipantFragment, ProvinceFragment } from '../generated/graphql';
import type { Rule } from './rule';

export type NamedProvince = Pick<ProvinceFragment, 'number' | 'name'>;

const NUMBERS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten'];

export function nameOf({ name, line }: ParticipantFragment): string {
  return name || (line ? `The participant on line ${line}` : 'A participant');
}

/** A province is shown as the rows first spell it, so a filter can turn FRANCE into France. */
export function isAmong(names: readonly string[]): (name: string) => boolean {
  const folded = new Set(names.map(foldName));
  return (name) => folded.has(foldName(name));
}

export function without(names: readonly string[], name: string): string[] {
  return names.filter((other) => foldName(other) !== foldName(name));
}

export function gistOf(olympiad: { participantCount: number; diplomaCount: number }): string {
  return `${counted(olympiad.participantCount, 'participant')}, ${counted(olympiad.diplomaCount, 'diploma')}`;
}

export function describeRule({ awards, diplomaPercent }: Rule): string {
  if (!awards) return `The best ${formatNumber(diplomaPercent ?? STANDARD_PERCENT)}% earn a diploma.`;
  return `${awards.map((award) => `${award.name}: ${termsOf(award)}`).join('; ')}.`;
}

function termsOf({ count, percent, minScore }: Award): string {
  return [
    count != null && `down to place ${formatNumber(count)}`,
    percent != null && `the best ${formatNumber(percent)}%`,
    minScore != null && `a score of at least ${formatNumber(minScore)}`,
  ]
    .filter(Boolean)
    .join(', with ');
}

function isBelowMinimum({ score }: ParticipantFragment, { awards }: Rule): boolean {
  return score !== null && score < (awards?.at(-1)?.minScore ?? -Infinity);
}

export function appealsNeeded({ minimumAppeals, nextInLine }: ProvinceFragment, rule: Rule): string {
  if (minimumAppeals) return formatNumber(minimumAppeals);
  if (nextInLine && isBelowMinimum(nextInLine, rule)) return 'Score too low';
  return nextInLine ? 'Out of reach' : 'All have diplomas';
}

/** What it would take for a province to win another diploma. */
export function describeAppeals(province: ProvinceFragment, rule: Rule): string {
  const { minimumAppeals: count, nextInLine } = province;
  if (!nextInLine) return 'All have diplomas, so no appeal can win it another.';
  if (count === null && isBelowMinimum(nextInLine, rule))
    return `${nameOf(nextInLine)} is next in line, but is below the minimum score. No appeal changes that.`;
  if (count === null)
    return `Another diploma is out of reach: no appeals can win one for ${nameOf(nextInLine)}.`;
  return `${NUMBERS[count] ?? formatNumber(count)} upheld ${count === 1 ? 'appeal wins' : 'appeals win'} it another diploma.`;
}
