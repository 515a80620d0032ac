import { argumentIssue, type Fault } from '../formats/faults';
import type { Path } from '../formats/issues';
import type { Limit } from '../formats/limits';
import { Reading } from '../formats/reading';
import type { Wording } from '../formats/wording';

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
  { issues, wording }: Reading,
  path: Path,
  fault: Fault,
  got: string | number,
): void {
  issues.add(() => argumentIssue(wording, path, fault, got));
}

export function reportBlankName(reading: Reading, path: Path): void {
  reportArgument(reading, path, { code: 'MISSING_VALUE', required: 'a name' }, 'a blank one');
}
