import type { Remark } from '../../diagnostics/notices';
import { MOST_COMPARED } from '../../table/binding';
import { partition } from '../../table/collections';
import type { Column } from '../../table/column';
import { foldCell } from '../../table/numbers';
import type { Row } from '../../table/rows';
import { byContest, contestsByColumn, contestsFromLine } from '../several-contests';
import { type Awarded, awardedRows, countMisplaced, followWithin } from './awards';
import { blockStarts, followsBlocks } from './blocks';
import { columnOfPlaces, contestColumns, runsThrough } from './contest-columns';
import { isRankedWithin } from './ranks';
import type { Findings } from './results';

const OPENING = 'The table may hold several contests, which were ranked as one';

/** Warns where the rows of several years, grades or divisions were ranked as one contest. */
export function severalContests(findings: Findings): Remark | undefined {
  const { binding, clues, ledger, order, province, rankings, values } = findings;
  const merits = order.role === 'score' ? values : values.map((rank) => -rank);
  const awarded = order.role === 'rows' ? [] : awardedRows(clues.awards, ledger.kept, merits);
  const misplaced = countMisplaced(awarded);
  // Awards that follow the score outrank headers and years. They follow places in any number of contests, and awards for
  // a fixed score follow that too, so places that start again still count.
  const isOnePool = awarded.length > 0 && misplaced === 0 && order.role === 'score';
  const named = isOnePool ? [] : contestColumns(clues, ledger.kept);
  const starts = isOnePool && rankings.length === 0 ? [] : blockStarts(findings);
  const byAwards = misplaced > 0 ? columnOfAwards(awarded, misplaced, named, clues.any) : undefined;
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
  misplaced: number,
  named: readonly Column[],
  any: readonly Column[],
): Column | undefined {
  return [...named, ...any.slice(0, MOST_COMPARED)].find((column) => {
    const contestOf = byContest(column);
    const groups = partition(awarded, ({ row }) => contestOf(row));
    return (
      (named.includes(column) || groups.length ** 2 <= awarded.length) && followWithin(groups, misplaced)
    );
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
    columnOfPlaces([...named, ...clues.any], rankings.at(0)?.ranked ?? [], province) ??
    named.find((column) => rankings.some(({ ranked }) => isRankedWithin(ranked, byContest(column)))) ??
    clues.any.find(changesWithBlocks) ??
    named.at(0)
  );
}
