import { type Round, SEATS } from '../../core/rps/round';
import { readText } from '../../problems/read-text';
import { readRpsContest } from '../../problems/rps/contest';
import { DEFAULT_NAMES, defaultNames, namesOf } from '../../problems/rps/names';
import { severalMatches } from '../../problems/rps/several-matches';
import { logOf, readRpsTable, type RpsLog } from '../../problems/rps/table';
import { enforce } from '../../diagnostics/limits';
import { counted } from '../../diagnostics/phrases';
import type { Reading } from '../../diagnostics/reading';
import type { FilterOptions, GroupOptions } from '../../table/table';
import type { Provenance } from '../answer';
import { Groups } from '../groups';
import { provenanceOf } from '../identity';
import { reportArgument, reportBlankName, Service } from '../service';
import { Tournament } from './tournament';

export interface RpsRequest {
  readonly rounds: readonly Round[];
  readonly names?: readonly string[] | null;
}

export interface RpsTextRequest extends FilterOptions {
  readonly text: string;
  readonly names?: readonly string[] | null;
}

export interface RpsGroupsRequest extends RpsTextRequest, GroupOptions {}

export class RpsService extends Service {
  score(request: RpsRequest): Tournament {
    const { rounds, names } = request;
    const reading = this.startReading();
    enforce(reading.limit, rounds.length);
    if (names) checkNames(names, reading);
    reading.issues.throwIfAny();
    return new Tournament({ rounds }, names ?? DEFAULT_NAMES, provenanceOf(reading, 'rounds', request));
  }

  scoreText(request: RpsTextRequest): Tournament {
    const reading = this.startReading();
    if (request.names) checkNames(request.names, reading);
    const log = readText<RpsLog>(request, reading, {
      fromContest: (contest) => ({ rounds: readRpsContest(contest, reading) }),
      fromTable: (text) => readRpsTable(text, reading, request),
    });
    return judge(log, playersOf(log, request, reading), reading, provenanceOf(reading, 'log text', request));
  }

  scoreTextByGroup(request: RpsGroupsRequest): Groups<Tournament> {
    const reading = this.startReading();
    if (request.names) checkNames(request.names, reading);
    const log = readText(request, reading, { fromTable: (text) => readRpsTable(text, reading, request) });
    const names = playersOf(log, request, reading);
    return new Groups(log.origin.ledger, provenanceOf(reading, 'log groups', request), (group) =>
      judge(logOf(log, group.ledger, group.indexes), names, group.reading, group.provenance),
    );
  }
}

function playersOf({ origin }: RpsLog, { names }: RpsTextRequest, reading: Reading): readonly string[] {
  if (origin && !names) reading.warn(() => defaultNames(origin));
  return names ?? namesOf(origin);
}

function judge(log: RpsLog, names: readonly string[], reading: Reading, provenance: Provenance): Tournament {
  reading.warn(() => log.origin && severalMatches(log.origin));
  return new Tournament(log, names, provenance);
}

function checkNames(names: readonly string[], reading: Reading): void {
  if (names.length !== SEATS) {
    const requirement = { code: 'WRONG_COUNT', required: 'exactly three names, in seat order' } as const;
    reportArgument(reading, ['names'], requirement, counted(names.length, 'name'));
  }
  names.slice(0, SEATS).forEach((name, seat) => {
    if (name.trim() === '') reportBlankName(reading, ['names', seat]);
  });
}
