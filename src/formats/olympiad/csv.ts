import type { Part, ResultColumns } from '../../sheet/csv';
import type { Entries } from './entries';

/** What the result says of one participant. */
export interface ParticipantVerdict {
  readonly province: string;
  readonly place: number;
  readonly hasDiploma: boolean;
  /** Of the province; null where no appeals help. */
  readonly minimumAppeals: number | null;
  readonly hasAllDiplomas: boolean;
}

/**
 * The participants with their place, their diploma and their province's fewest appeals.
 * @param participants In input order.
 * @param entries Absent where the input was a bare ranking.
 */
export function olympiadColumns(
  participants: readonly ParticipantVerdict[],
  entries: Entries | undefined,
): ResultColumns {
  const verdicts: Part<number> = {
    headers: ['Place', 'Diploma', 'Fewest appeals'],
    cellsOf(index) {
      const { place, hasDiploma, minimumAppeals, hasAllDiplomas } = participants[index];
      return [
        place,
        hasDiploma ? 'yes' : 'no',
        minimumAppeals ?? (hasAllDiplomas ? 'all have diplomas' : 'out of reach'),
      ];
    },
  };
  const plain: Part<number> = entries
    ? {
        headers: ['Name', 'Province', 'Score'],
        cellsOf: (index) => [
          entries.nameAt(index) ?? '',
          entries.provinceAt?.(index) ?? '',
          entries.scores?.[index] ?? '',
        ],
      }
    : { headers: ['Province'], cellsOf: (index) => [participants[index].province] };
  return { verdicts, plain };
}
