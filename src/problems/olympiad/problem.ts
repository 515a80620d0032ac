import { WHOLE_SHARE } from '../../core/olympiad/ranking';
import type { Reading } from '../../diagnostics/reading';
import { withRoles } from '../../table/parse/read-table';
import type { TextProblem, TextRequest } from '../read-text';
import { type ContestRanking, readOlympiadContest } from './contest';
import { OLYMPIAD_OPTIONS, type OlympiadOptions, shareOf } from './options';
import type { Results } from './results';
import { OLYMPIAD_ROLES } from './roles';
import { readOlympiadTable } from './table';

export const OLYMPIAD: TextProblem<OlympiadOptions & TextRequest, ContestRanking | Results> = {
  name: 'olympiad',
  options: OLYMPIAD_OPTIONS,
  checkOptions,
  fromContest: readOlympiadContest,
  tableKind: ({ columns }) => withRoles(OLYMPIAD_ROLES, columns),
  fromTable: readOlympiadTable,
};

export function checkOptions(reading: Reading<OlympiadOptions>): void {
  const { diplomaPercent, columns } = reading.request;
  const share = shareOf(reading.request);
  if (diplomaPercent != null && !(share > 0 && share < WHOLE_SHARE && share / 100 === diplomaPercent)) {
    const required = 'above 0 and below 100, with at most two decimals';
    reading.reportArgument(['diplomaPercent'], { code: 'OUT_OF_RANGE', required }, diplomaPercent);
  }
  if (columns?.score == null || columns.rank == null) return;
  const refusal = (both: string): string =>
    `At most one of ${both} may be set, got both. Keep the one to rank by.`;
  reading.fail({
    code: 'CONFLICTING_ARGUMENTS',
    path: ['columns'],
    message: refusal('columns.score and columns.rank'),
    text: refusal('the score column and the rank column'),
  });
}
