import { foldName } from '../../../src/diagnostics/folding';
import { formatNumber } from '../common/format';
import type { ParticipantFragment, ProvinceFragment } from '../generated/graphql';

export type NamedProvince = Pick<ProvinceFragment, 'number' | 'name'>;

const NUMBERS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten'];

export function nameOf({ name, line }: ParticipantFragment): string {
  return name || `The participant on line ${line}`;
}

/** A province is shown as the rows first spell it, so a filter can turn FRANCE into France. */
export function isAmong(names: readonly string[]): (name: string) => boolean {
  const folded = new Set(names.map(foldName));
  return (name) => folded.has(foldName(name));
}

export function appealsNeeded({ minimumAppeals, nextInLine }: ProvinceFragment): string {
  if (minimumAppeals) return formatNumber(minimumAppeals);
  return nextInLine ? 'Out of reach' : 'All have diplomas';
}

/** What it would take for a province to win another diploma. */
export function describeAppeals(province: ProvinceFragment): string {
  const { minimumAppeals: count, nextInLine } = province;
  if (!nextInLine) return 'All have diplomas, so there is nothing to appeal for.';
  if (count === null)
    return `Another diploma is out of reach: no appeals can win one for ${nameOf(nextInLine)}.`;
  return `${NUMBERS[count] ?? formatNumber(count)} upheld ${count === 1 ? 'appeal wins' : 'appeals win'} it another diploma.`;
}
