import type { Remark } from '../../input/notices';
import { MOST_COMPARED } from '../../sheet/binding';
import { partition } from '../../sheet/collections';
import type { Column } from '../../sheet/column';
import { foldCell } from '../../sheet/numbers';
import type { Row } from '../../sheet/rows';
import { contestsByColumn, contestsFromLine, foldContest } from '../several-contests';
import { type Awarded, awardedRows, followValues, followWithin } from './awards';
import { blockStarts, followsBlocks } from './blocks';
import { columnOfPlaces, contestColumns, runsThrough } from './contest-columns';
import { isRankedWithin } from './ranks';
import type { Findings } from './results';

const OPENING = 'The table may hold several contests, which were ranked as one';

/** Warns where the rows of several years, grades or divisions were ranked as one contest. */
export function severalContests(findings: Findings): Remark | undefined {
  const { binding, clues, ledger, order, province, rankings, values } = findings;
  // The jury's own awards say best what it ranked together. They follow places in any number of contests, though.
  const merits = order.role === 'score' ? values : values.map((rank) => -rank);
  const awarded = awardedRows(clues.awards, ledger.kept, merits);
  const areOnePool = awarded.length > 0 && followValues(awarded);
  if (areOnePool && order.role === 'score') return undefined;

  const named = contestColumns(clues, ledger.kept);
  const starts = blockStarts(findings);
  const byAwards =
    areOnePool || order.role === 'rows' ? undefined : columnOfAwards(awarded, named, clues.any);
  const column = byAwards ?? columnOfRanks(findings, named, starts);
  if (column) return contestsByColumn(binding, ledger.kept, column, OPENING);
  if (starts.length === 0) return undefined;
  if (order.role === 'score' && isRankedWithin(rankings.at(0)?.ranked ?? [], province.reader(foldCell)))
    return undefined;
  return contestsFromLine(starts[0], OPENING, 'the ranking starts again');
}

/** The column within whose values the awards follow the score. One with many small groups may do so by chance. */
function columnOfAwards(
  awarded: readonly Awarded[],
  named: readonly Column[],
  any: readonly Column[],
): Column | undefined {
  return [...named, ...any.slice(0, MOST_COMPARED)].find((column) => {
    const contestOf = column.reader(foldContest);
    const groups = partition(awarded, ({ row }) => contestOf(row));
    return (named.includes(column) || groups.length ** 2 <= awarded.length) && followWithin(groups);
  });
}

/** The column that best tells the contests apart: by its name, by where the ranks start again, or by both. */
function columnOfRanks(
  findings: Findings,
  all: readonly Column[],
  starts: readonly Row[],
): Column | undefined {
  const { clues, ledger, province, rankings } = findings;
  const named = all.filter(
    (column) => starts.length > 0 || !rankings.some(({ ranked }) => runsThrough(ranked, ledger.kept, column)),
  );
  const changesWithBlocks = followsBlocks(ledger.kept, starts);
  return (
    named.find(changesWithBlocks) ??
    named.find((column) =>
      rankings.some(({ ranked }) => isRankedWithin(ranked, column.reader(foldContest))),
    ) ??
    clues.any.find(changesWithBlocks) ??
    columnOfPlaces(clues, rankings.at(0)?.ranked ?? [], province) ??
    named.at(0)
  );
}
