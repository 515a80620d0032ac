import { counted, grouped } from '../../diagnostics/phrases';
import type { Olympiad } from '../../services/olympiad/olympiad';
import type { Province } from '../../services/olympiad/province';
import { textTable } from '../text-table';
import type { Report } from './report';

const MOST_PLACES_SHOWN = 8;

function firstOf(shown: readonly (string | number)[], total: number, separator: string): string {
  return [...shown, ...(total > shown.length ? [`${grouped(total - shown.length)} more`] : [])].join(
    separator,
  );
}

function reason(province: Province, limit: number): string {
  const rivals = province.rivalPage({ limit });
  if (rivals)
    return firstOf(
      rivals.map(({ name }) => name),
      province.rivalCount({}),
      '; ',
    );
  return province.diplomas === province.size ? '(all have diplomas)' : '(no appeals help)';
}

/** @param limit The most rivals to list for a province: all the sets together grow with the square of the input. */
export function olympiadReport(olympiad: Olympiad, limit: number): Report {
  const { provinceCount, participantCount, quota } = olympiad;
  return {
    answer: olympiad,
    table: () =>
      textTable(
        ['#', 'Province', 'Places', 'Diplomas', 'Appeals', 'Appeal against'],
        olympiad.provincePage({}),
        (province) => [
          province.number,
          province.name,
          firstOf(province.listPlaces().slice(0, MOST_PLACES_SHOWN), province.size, ', '),
          province.diplomas,
          province.minimumAppeals ?? '-',
          reason(province, limit),
        ],
        `${counted(participantCount, 'participant')}, ${counted(olympiad.diplomaCount, 'diploma')}, down to place ${grouped(quota)}.`,
      ),
    json: () => ({
      provinceCount,
      participantCount,
      skippedCount: olympiad.skippedCount,
      columns: olympiad.columns,
      quota,
      diplomaCount: olympiad.diplomaCount,
      appealLimit: limit,
      provinces: olympiad.provincePage({}).map((province) => ({
        number: province.number,
        name: province.name,
        places: province.listPlaces(),
        diplomas: province.diplomas,
        minimumAppeals: province.minimumAppeals,
        appealAgainst: province.rivalPage({ limit })?.map(({ number, name }) => ({ number, name })) ?? null,
      })),
    }),
  };
}
