import { type Round, SEATS } from '../../core/rps/round';
import { readText } from '../../formats/read-text';
import { readRpsContest } from '../../formats/rps/contest';
import { DEFAULT_NAMES, defaultNames, namesOf } from '../../formats/rps/names';
import { readRpsTable, type RpsLog } from '../../formats/rps/table';
import { enforce } from '../../input/limits';
import { counted } from '../../input/phrases';
import type { Reading } from '../../input/reading';
import { reportArgument, reportBlankName, Service } from '../service';
import { Tournament } from './tournament';

export interface RpsRequest {
  readonly rounds: readonly Round[];
  readonly names?: readonly string[] | null;
}

export interface RpsTextRequest {
  readonly text: string;
  readonly names?: readonly string[] | null;
}

export class RpsService extends Service {
  score({ rounds, names }: RpsRequest): Tournament {
    const reading = this.startReading();
    enforce(reading.limit, rounds.length);
    if (names) checkNames(names, reading);
    reading.issues.throwIfAny();
    return new Tournament({ rounds }, names ?? DEFAULT_NAMES, {
      identity: ['rounds', { rounds, names }],
      notices: reading.notices,
    });
  }

  scoreText({ text, names }: RpsTextRequest): Tournament {
    const reading = this.startReading();
    if (names) checkNames(names, reading);
    const log = readText<RpsLog>({ text }, reading, {
      fromContest: (contest) => ({ rounds: readRpsContest(contest, reading) }),
      fromTable: readRpsTable,
    });
    const { origin } = log;
    if (origin && !names) reading.warn(() => defaultNames(origin));
    return new Tournament(log, names ?? namesOf(origin), {
      identity: ['log text', { text, names }],
      notices: reading.notices,
    });
  }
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
