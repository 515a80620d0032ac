import { isAccepted, METRICS } from '../../core/draft/rubric';
import type { Reading } from '../../diagnostics/reading';
import type { TextProblem, TextRequest } from '../read-text';
import { readDraftContest } from './contest';
import { DRAFT_OPTIONS, type DraftOptions } from './options';
import { outOfRange } from './prospect';
import type { Draft } from './scouting';
import { draftTableKind, readDraftTable } from './table';

export const DRAFT: TextProblem<DraftOptions & TextRequest, Draft> = {
  name: 'draft',
  options: DRAFT_OPTIONS,
  checkOptions: checkRanges,
  fromContest: (contest, reading) => ({ players: readDraftContest(contest, reading) }),
  tableKind: (request) => draftTableKind(request, request.columns),
  fromTable: readDraftTable,
};

export function checkRanges(reading: Reading<DraftOptions>): void {
  for (const spec of METRICS) {
    const range = reading.request.rubric?.[spec.key];
    if (!range) continue;
    for (const end of ['low', 'high'] as const) {
      const value = range[end];
      if (!isAccepted(spec, value))
        reading.reportArgument(['rubric', spec.key, end], outOfRange(spec, value), value);
    }
    if (range.low >= range.high) {
      const requirement = { code: 'OUT_OF_RANGE', required: 'from a lower number to a higher one' } as const;
      reading.reportArgument(['rubric', spec.key], requirement, `${range.low} to ${range.high}`);
    }
  }
}
