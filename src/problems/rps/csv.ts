import { gesturesOf, roundOutcome, SEATS } from '../../core/rps/round';
import { runningTotals } from '../../core/rps/standings';
import { inWords } from '../../diagnostics/phrases';
import type { Part, ResultColumns } from '../../result/columns';
import { Row } from '../../table/rows';
import { namesOf } from './names';
import type { RpsLog } from './table';

/** The rounds with their outcome, and each player's candies so far. */
export function rpsColumns({ rounds, origin }: RpsLog, names: readonly string[]): ResultColumns {
  const totals = runningTotals(rounds);
  const verdicts: Part = {
    headers: ['Outcome', ...names.map((name) => `${name} total`)],
    cellsOf: (index) => [
      inWords(roundOutcome(rounds[index])),
      ...totals.subarray(SEATS * index, SEATS * (index + 1)),
    ],
  };
  const plain: Part = {
    headers: ['Round', ...names],
    cellsOf: (index) => [index + 1, ...gesturesOf(rounds[index]).map(inWords)],
  };
  const hasHeader = origin?.ledger.binding.sheet.hasHeader ?? false;
  // The header gives the names back, unless it has others or two of its cells are alike.
  const areInHeader =
    new Set(plain.headers.map((header) => header.toLowerCase())).size > SEATS &&
    (!hasHeader || namesOf(origin).every((name, seat) => name === names[seat]));
  const options = areInHeader ? {} : { names };
  if (!origin || hasHeader) return { verdicts, plain, options };
  const cells = origin.ledger.binding.sheet.columns.map(
    (column) => names[origin.seats.indexOf(column)] ?? '',
  );
  return { verdicts, plain, options, header: Row.of(1, cells) };
}
