import type { Limit } from '../diagnostics/limits';
import { Reading } from '../diagnostics/reading';
import { argumentFault, type Requirement } from '../diagnostics/requirements';
import type { Path, Wording } from '../diagnostics/wording';

/** A service checks one problem's input and returns its answer. It throws `InputError` or `LimitError`. */
export abstract class Service {
  constructor(
    private readonly limit: Limit,
    private readonly wording: Wording,
  ) {}

  protected startReading(): Reading {
    return new Reading(this.wording, this.limit);
  }
}

export function reportArgument(
  reading: Reading,
  path: Path,
  requirement: Requirement,
  got: string | number,
): void {
  reading.report(() => argumentFault(path, requirement, got));
}

export function reportBlankName(reading: Reading, path: Path): void {
  reportArgument(reading, path, { code: 'MISSING_VALUE', required: 'a name' }, 'a blank one');
}
