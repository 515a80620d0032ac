import type { Finding } from '../../diagnostics/finding';
import type { ErrorCode } from '../../diagnostics/codes';
import type { Reading } from '../../diagnostics/reading';
import type { Requirement } from '../../diagnostics/requirements';

export const TEAM_SIZE = 4;

/** Locates a problem with the entry at `index`, or for the ranking as a whole. */
export type DescribeEntry = (
  index: number | undefined,
  subject: string | undefined,
  requirement: Requirement,
  got: number,
) => Finding<ErrorCode>;

/** Checks that each of the provinces 1 to `provinceCount` appears exactly four times. O(m). */
export function checkRanking(
  numbers: readonly number[] | Float64Array,
  provinceCount: number,
  reading: Reading,
  describe: DescribeEntry,
): void {
  const sizes = new Int32Array(provinceCount + 1);
  const unknown: Requirement = {
    code: 'OUT_OF_RANGE',
    required: `a province number from 1 to ${provinceCount}`,
    advice: 'Number the provinces from 1, without gaps.',
  };
  const reportUnknown = (index: number): void => {
    reading.report(() => describe(index, undefined, unknown, numbers[index]));
  };
  for (let index = 0; index < numbers.length; index++) {
    const number = numbers[index];
    if (Number.isInteger(number) && number >= 1 && number <= provinceCount) sizes[number]++;
    else reportUnknown(index);
  }

  const wrongSize: Requirement = {
    code: 'WRONG_TEAM_SIZE',
    required: `exactly ${TEAM_SIZE}`,
    advice: 'For teams of other sizes, send results with scores or a table.',
  };
  const reportSize = (number: number): void => {
    const subject = `the number of times that province ${number} appears`;
    const size = sizes[number];
    reading.report(() =>
      describe(size === 0 ? undefined : numbers.lastIndexOf(number), subject, wrongSize, size),
    );
  };
  for (let number = 1; number <= provinceCount; number++) if (sizes[number] !== TEAM_SIZE) reportSize(number);
}

/** The number of provinces that a ranking of this length most likely has. */
export function likelyProvinceCount(length: number): number {
  return length === 0 ? 0 : Math.max(1, Math.round(length / TEAM_SIZE));
}
