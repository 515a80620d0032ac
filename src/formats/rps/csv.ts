import { gesturesOf, roundOutcome, SEATS } from '../../core/rps/round';
import { runningTotals } from '../../core/rps/standings';
import { inWords } from '../../input/phrases';
import { type Part, writePlain, writeTable } from '../table/csv';
import { Row } from '../table/rows';
import type { RpsLog } from './table';

/** The rounds with their outcome, and each player's candies so far. */
export function writeRpsCsv({ rounds, origin }: RpsLog, names: readonly string[]): string {
  const totals = runningTotals(rounds);
  const verdicts: Part<number> = {
    headers: ['Outcome', ...names.map((name) => `${name} total`)],
    cellsOf: (index) => [
      inWords(roundOutcome(rounds[index])),
      ...totals.subarray(SEATS * index, SEATS * (index + 1)),
    ],
  };
  if (!origin) {
    const cellsOf = (index: number): (string | number)[] => [
      index + 1,
      ...gesturesOf(rounds[index]).map(inWords),
    ];
    return writePlain(rounds.length, { headers: ['Round', ...names], cellsOf }, verdicts);
  }

  const { ledger, seats } = origin;
  const { headers, ownColumns } = ledger.table;
  const cells = ownColumns.map((column) => names[seats.indexOf(column)] ?? '');
  return writeTable(ledger, verdicts, { header: headers.length === 0 ? Row.of(1, cells) : undefined });
}
