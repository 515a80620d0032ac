import {
  type CustomRanges,
  isAccepted,
  makeRubric,
  METRICS,
  type Rubric,
  STANDARD_RUBRIC,
} from '../../core/draft/rubric';
import { readDraftContest } from '../../problems/draft/contest';
import { outOfRange, type Prospect } from '../../problems/draft/prospect';
import { type Draft, type DraftTableOptions, readDraftTable } from '../../problems/draft/table';
import { readText } from '../../problems/read-text';
import { enforce } from '../../diagnostics/limits';
import type { Reading } from '../../diagnostics/reading';
import { once } from '../../table/collections';
import { provenanceOf } from '../identity';
import { reportArgument, Service } from '../service';
import { Board } from './board';

export interface DraftRequest {
  readonly players: readonly Prospect[];
  readonly rubric?: CustomRanges | null;
}

export interface DraftTextRequest extends DraftTableOptions {
  readonly text: string;
  readonly rubric?: CustomRanges | null;
}

export class DraftService extends Service {
  grade(request: DraftRequest): Board {
    const { players, rubric } = request;
    const reading = this.startReading();
    enforce(reading.limit, players.length);
    checkRanges(rubric, reading);
    players.forEach((player, index) => {
      for (const spec of METRICS) {
        const value = player[spec.key];
        if (!isAccepted(spec, value))
          reportArgument(reading, ['players', index, spec.key], outOfRange(spec, value), value);
      }
    });
    reading.issues.throwIfAny();
    return new Board({ players }, rubricOf(rubric), provenanceOf(reading, 'players', request));
  }

  gradeText(request: DraftTextRequest): Board {
    const reading = this.startReading();
    checkRanges(request.rubric, reading);
    // The ranges are known to be sound only once the text is read.
    const rubric = once(() => rubricOf(request.rubric));
    const draft = readText<Draft>(request, reading, {
      fromContest: (contest) => ({ players: readDraftContest(contest, reading) }),
      fromTable: (text) => readDraftTable(text, reading, request, rubric),
    });
    const filled = { ...request, skipIncompleteRows: request.skipIncompleteRows ?? false };
    return new Board(draft, rubric(), provenanceOf(reading, 'draft text', filled));
  }
}

function rubricOf(ranges: CustomRanges | null | undefined): Rubric {
  return ranges ? makeRubric(ranges) : STANDARD_RUBRIC;
}

function checkRanges(ranges: CustomRanges | null | undefined, reading: Reading): void {
  for (const spec of METRICS) {
    const range = ranges?.[spec.key];
    if (!range) continue;
    for (const end of ['low', 'high'] as const) {
      const value = range[end];
      if (!isAccepted(spec, value))
        reportArgument(reading, ['rubric', spec.key, end], outOfRange(spec, value), value);
    }
    if (range.low >= range.high) {
      const requirement = { code: 'OUT_OF_RANGE', required: 'from a lower number to a higher one' } as const;
      reportArgument(reading, ['rubric', spec.key], requirement, `${range.low} to ${range.high}`);
    }
  }
}
