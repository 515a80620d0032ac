import { partition } from '../../table/collections';
import type { Row } from '../../table/rows';
import type { PlaceColumn } from './places';

/** A row with the rank that the table gives it. */
export interface Ranked {
  readonly row: Row;
  readonly rank: number;
  /** NaN where the table has no scores. */
  readonly score: number;
}

/** The rows that have a rank, and a score if they are asked for one. */
export function rankedRows(
  rows: readonly Row[],
  places: PlaceColumn,
  scoreOf: (row: Row) => number | undefined = () => NaN,
): Ranked[] {
  const ranked: Ranked[] = [];
  for (const row of rows) {
    const [rank, score] = [places.at(row), scoreOf(row)];
    if (rank === undefined || score === undefined) continue;
    // A blank is no tie where the scores differ.
    const isApart =
      places.isUnwritten(row) && !Number.isNaN(score) && score !== (ranked.at(-1)?.score ?? score);
    if (!isApart || ranked.at(-1)?.rank !== rank) ranked.push({ row, rank, score });
  }
  return ranked;
}

/** The first row, by rank, that shows each way in which ranks and scores can differ. */
export interface Differences {
  /** It scores more than a row that is ranked above it. */
  overtakes?: Row;
  /** It is ranked below a row with the same score. */
  losesTie?: Row;
  /** It has the rank of a row with another score. */
  sharesRank?: Row;
}

export function compareWithScores(ranked: readonly Ranked[]): Differences {
  const sorted = ranked.toSorted((a, b) => a.rank - b.rank || b.score - a.score);
  const differences: Differences = {};
  sorted.slice(1).forEach(({ row, rank, score }, index) => {
    const above = sorted[index];
    if (score > above.score) differences.overtakes ??= row;
    else if (score === above.score && rank > above.rank) differences.losesTie ??= row;
    else if (score < above.score && rank === above.rank) differences.sharesRank ??= row;
  });
  return differences;
}

/** Whether the ranks could be one contest's: nobody is placed better than the number of those ahead allows. */
export function isOneRanking(ranked: readonly Pick<Ranked, 'rank'>[]): boolean {
  return ranked
    .map(({ rank }) => rank)
    .sort((a, b) => a - b)
    .every((rank, index, sorted) => rank > index || rank === sorted[index - 1]);
}

/** Whether the groups are ranked apart: most have a first place of their own, and no score overtakes within one. */
export function isRankedWithin(ranked: readonly Ranked[], groupOf: (row: Row) => unknown): boolean {
  const groups = partition(ranked, ({ row }) => groupOf(row));
  const withFirst = groups.filter((group) => group.some(({ rank }) => rank === 1)).length;
  return (
    withFirst > 1 &&
    2 * withFirst > groups.length &&
    groups.every((group) => !compareWithScores(group).overtakes)
  );
}

/** The rows at which ranks that rise down the table start again from 1. None if they fall in any other way. */
export function restartsOf(ranked: readonly Ranked[]): Row[] {
  const falls = ranked.filter(({ rank }, index) => index > 0 && rank < ranked[index - 1].rank);
  const isRestarting = ranked.at(0)?.rank === 1 && falls.every(({ rank }) => rank === 1);
  return isRestarting && !isOneRanking(ranked) ? falls.map(({ row }) => row) : [];
}
