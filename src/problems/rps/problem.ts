import { SEATS } from '../../core/rps/round';
import { counted } from '../../diagnostics/phrases';
import type { Reading } from '../../diagnostics/reading';
import { A_NAME } from '../../diagnostics/requirements';
import type { TextProblem, TextRequest } from '../read-text';
import { readRpsContest } from './contest';
import type { RpsLog } from './log';
import { RPS_OPTIONS, type RpsOptions } from './options';
import { readRpsTable } from './table';
import { GAME_LOG } from './top-row';

export const RPS: TextProblem<RpsOptions & TextRequest, RpsLog> = {
  name: 'rps',
  options: RPS_OPTIONS,
  checkOptions: checkNames,
  fromContest: (contest, reading) => ({ rounds: readRpsContest(contest, reading) }),
  tableKind: () => GAME_LOG,
  fromTable: readRpsTable,
};

export function checkNames(reading: Reading<RpsOptions>): void {
  const { names } = reading.request;
  if (names && names.length !== SEATS) {
    const requirement = { code: 'WRONG_COUNT', required: 'exactly three names, in seat order' } as const;
    reading.reportArgument(['names'], requirement, counted(names.length, 'name'));
  }
  names?.slice(0, SEATS).forEach((name, seat) => {
    if (name.trim() === '') reading.reportArgument(['names', seat], A_NAME, 'a blank one');
  });
}
