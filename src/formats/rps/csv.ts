import { gesturesOf, roundOutcome, SEATS } from '../../core/rps/round';
import { runningTotals } from '../../core/rps/standings';
import { inWords } from '../../input/phrases';
import type { Part, ResultColumns } from '../../sheet/csv';
import { Row } from '../../sheet/rows';
import type { RpsLog } from './table';

/** The rounds with their outcome, and each player's candies so far. */
export function rpsColumns({ rounds, origin }: RpsLog, names: readonly string[]): ResultColumns {
  const totals = runningTotals(rounds);
  const verdicts: Part<number> = {
    headers: ['Outcome', ...names.map((name) => `${name} total`)],
    cellsOf: (index) => [
      inWords(roundOutcome(rounds[index])),
      ...totals.subarray(SEATS * index, SEATS * (index + 1)),
    ],
  };
  const plain: Part<number> = {
    headers: ['Round', ...names],
    cellsOf: (index) => [index + 1, ...gesturesOf(rounds[index]).map(inWords)],
  };
  if (!origin || origin.ledger.binding.sheet.hasHeader) return { verdicts, plain };
  const cells = origin.ledger.binding.sheet.columns.map(
    (column) => names[origin.seats.indexOf(column)] ?? '',
  );
  return { verdicts, plain, header: Row.of(1, cells) };
}
