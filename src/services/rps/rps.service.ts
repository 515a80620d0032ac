import type { Round } from '../../core/rps/round';
import { enforce, type Limit } from '../../diagnostics/limits';
import { Reading } from '../../diagnostics/reading';
import { readText } from '../../problems/read-text';
import { DEFAULT_NAMES, namesOf } from '../../problems/rps/names';
import type { RpsOptions } from '../../problems/rps/options';
import { checkNames, RPS } from '../../problems/rps/problem';
import type { Ledger } from '../../table/ledger';
import { Groups } from '../groups';
import { Tournament } from './tournament';

export interface RpsRequest extends Pick<RpsOptions, 'names'> {
  readonly rounds: readonly Round[];
}

export interface RpsTextRequest extends Omit<RpsOptions, 'groupBy'> {
  readonly text: string;
}

export interface RpsGroupsRequest extends RpsTextRequest {
  readonly groupBy: readonly string[];
}

export function score(request: RpsRequest, limit: Limit): Tournament {
  const { rounds, names } = request;
  const reading = new Reading(request, limit);
  enforce(limit, rounds.length);
  checkNames(reading);
  reading.issues.throwIfAny();
  return new Tournament({ rounds }, names ?? DEFAULT_NAMES, reading);
}

/** Answers by group where the caller can take that, and the request or its result file names columns to group by. */
export function scoreText(
  request: RpsTextRequest & RpsOptions,
  limit: Limit,
  canGroup = true,
): Tournament | Groups<Tournament> {
  const [log, reading] = readText(RPS, request, limit, canGroup);
  const names = reading.request.names ?? namesOf(log);
  if (!log.ledger || !reading.request.groupBy) return new Tournament(log, names, reading);
  const roundsOf = ({ indexes = [] }: Ledger): Round[] => indexes.map((index) => log.rounds[index]);
  return new Groups(
    RPS,
    log.ledger,
    (ledger) => new Tournament({ ...log, ledger, rounds: roundsOf(ledger) }, names, ledger.reading),
  );
}
