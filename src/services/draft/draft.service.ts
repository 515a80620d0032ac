import { isAccepted, makeRubric, METRICS, STANDARD_RUBRIC } from '../../core/draft/rubric';
import { enforce, type Limit } from '../../diagnostics/limits';
import { Reading } from '../../diagnostics/reading';
import type { DraftOptions } from '../../problems/draft/options';
import { checkRanges, DRAFT } from '../../problems/draft/problem';
import { outOfRange, type Prospect } from '../../problems/draft/prospect';
import type { Draft } from '../../problems/draft/scouting';
import { readText } from '../../problems/read-text';
import { Board } from './board';

export interface DraftRequest extends Pick<DraftOptions, 'rubric'> {
  readonly players: readonly Prospect[];
}

export interface DraftTextRequest extends DraftOptions {
  readonly text: string;
}

export function grade(request: DraftRequest, limit: Limit): Board {
  const { players } = request;
  const reading = new Reading(request, limit);
  enforce(limit, players.length);
  checkRanges(reading);
  players.forEach((player, index) => {
    for (const spec of METRICS) {
      const value = player[spec.key];
      if (!isAccepted(spec, value))
        reading.reportArgument(['players', index, spec.key], outOfRange(spec, value), value);
    }
  });
  reading.issues.throwIfAny();
  return boardOf({ players }, reading);
}

export function gradeText(request: DraftTextRequest, limit: Limit): Board {
  return boardOf(...readText(DRAFT, request, limit));
}

function boardOf(draft: Draft, reading: Reading<DraftOptions>): Board {
  const { rubric } = reading.request;
  // No two answers share an object, since a caller may change its own.
  return new Board(
    draft,
    rubric ? makeRubric(rubric) : STANDARD_RUBRIC.map((range) => ({ ...range })),
    reading,
  );
}
