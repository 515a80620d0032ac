import { InputNoticeCode, type Remark } from '../../input/notices';
import { listed, quote } from '../../input/phrases';
import { filledCells, type Row } from '../table/rows';
import { blockStarts, followsBlocks } from './blocks';
import { byContest, byProvince, contestColumns, foldContest } from './contest-columns';
import type { Findings } from './findings';
import { compareWithScores, isOneRanking, isRankedWithin, type Ranked } from './ranks';

const code = InputNoticeCode.SEVERAL_CONTESTS;
const OPENING = 'The table may hold several contests, which were ranked as one';

/** Warns where the rows of several years, grades or divisions were ranked as one contest. */
export function severalContests(findings: Findings): Remark | undefined {
  const starts = blockStarts(findings);
  const column = findContestColumn(findings, starts);
  if (column === undefined) return unnamedContests(findings, starts);

  const { table, kept } = findings.ledger;
  const values = [...new Set(filledCells(kept, column))];
  const first = foldContest(values[0]);
  const filter = table.filterExample(
    column,
    'is',
    values.filter((value) => foldContest(value) === first),
  );
  return {
    code,
    line: table.topLine,
    column,
    path: ['where'],
    text: (wording) =>
      `${OPENING}: ${table.describe(column)} has ${listed(values, quote)}. To judge one, such as the first, ${wording.filterRows(filter)}.`,
  };
}

/** The column that best tells the contests apart: by its header, by where the ranks start again, or by both. */
function findContestColumn(
  { columns, ledger, rankings }: Findings,
  starts: readonly Row[],
): number | undefined {
  const { table, kept } = ledger;
  const named = contestColumns(columns, kept).filter(
    (column) => starts.length > 0 || !rankings.some(({ ranked }) => runsThrough(ranked, kept, column)),
  );
  const changesWithBlocks = followsBlocks(kept, starts);
  return (
    named.find(changesWithBlocks) ??
    named.find((column) => rankings.some(({ ranked }) => isRankedWithin(ranked, byContest(column)))) ??
    table.ownColumns.find((column) => !columns.roleOf(column) && changesWithBlocks(column)) ??
    named.at(0)
  );
}

function unnamedContests(
  { order, rankings, province }: Findings,
  starts: readonly Row[],
): Remark | undefined {
  if (starts.length === 0) return undefined;
  if (order.role === 'score' && isRankedWithin(rankings.at(0)?.ranked ?? [], byProvince(province)))
    return undefined;
  const [{ line }] = starts;
  const text = `${OPENING}: the ranking starts again on line ${line}. To judge one, give it a table of its own.`;
  return { code, line, text };
}

/** Whether one ranking takes in every value of a column, in step with the scores if there are any. */
function runsThrough(ranked: readonly Ranked[], rows: readonly Row[], column: number): boolean {
  const reached = new Set([...new Set(ranked.map(({ row }) => row.cell(column)))].map(foldContest));
  if (![...new Set(filledCells(rows, column))].every((cell) => reached.has(foldContest(cell)))) return false;
  if (Number.isNaN(ranked[0].score))
    return isOneRanking(ranked.map(({ rank }) => rank)) || !isRankedWithin(ranked, byContest(column));
  const { overtakes, sharesRank } = compareWithScores(ranked);
  return !overtakes && !sharesRank;
}
