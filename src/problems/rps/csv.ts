import { gesturesOf, roundOutcome, SEATS } from '../../core/rps/round';
import { runningTotals } from '../../core/rps/standings';
import { inWords } from '../../diagnostics/phrases';
import type { Part, ResultColumns } from '../../result/columns';
import { VERDICTS } from '../../table/marks';
import { Row } from '../../table/rows';
import { namesOf } from './names';
import type { RpsLog } from './log';

/** The rounds with their outcome, and each player's candies so far. */
export function rpsColumns(log: RpsLog, names: readonly string[]): ResultColumns {
  const { rounds, ledger, seats = [] } = log;
  const totals = runningTotals(rounds);
  const verdicts: Part = {
    headers: [...VERDICTS.rps, ...names.map((name) => `${name} total`)],
    cellsOf: (index) => [
      inWords(roundOutcome(rounds[index])),
      ...totals.subarray(SEATS * index, SEATS * (index + 1)),
    ],
  };
  const plain: Part = {
    headers: ['Round', ...names],
    cellsOf: (index) => [index + 1, ...gesturesOf(rounds[index]).map(inWords)],
  };
  const hasHeader = ledger?.view.table.hasHeader ?? false;
  // The header gives the names back, unless it has others or two of its cells are alike.
  const areInHeader =
    new Set(plain.headers.map((header) => header.toLowerCase())).size > SEATS &&
    (!hasHeader || namesOf(log).every((name, seat) => name === names[seat]));
  const options = { names: areInHeader ? null : names };
  if (!ledger || hasHeader) return { verdicts, plain, options };
  const cells = ledger.view.table.columns.map((column) => names[seats.indexOf(column)] ?? '');
  return { verdicts, plain, options, header: Row.of(1, cells) };
}
