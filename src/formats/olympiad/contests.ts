import { InputNoticeCode, type Remark } from '../../input/notices';
import { listed, quote } from '../../input/phrases';
import { type Columns, MOST_COMPARED } from '../table/columns';
import { foldCell } from '../table/filter';
import { anyWordOf } from '../table/headers';
import { cellAt, filledCells, type Row } from '../table/rows';
import type { Findings } from './findings';
import { compareWithScores, isOneRanking, isRankedWithin, type Ranked, restartsOf } from './ranks';

const CONTEST = anyWordOf(`
  year season contest competition olympiad edition grade class division league category agegroup
  год сезон олимпиада класс параллель лига дивизион категория предмет рік клас`);
const NOT_A_CONTEST = anyWordOf(`
  birth* born graduat* award medal diploma teacher rank place score points total рождения выпуска диплома учитель место`);

/** Warns where the rows of several years, grades or divisions were ranked as one contest. */
export function severalContests(findings: Findings): Remark | undefined {
  const { columns, ledger, rankings, order, province } = findings;
  const { table, kept } = ledger;
  const starts = blockStarts(findings);
  const named = contestColumns(columns, kept).filter(
    (column) => starts.length > 0 || !rankings.some(({ ranked }) => runsThrough(ranked, kept, column)),
  );
  const changesWithBlocks = followsBlocks(kept, starts);
  const column =
    named.find(changesWithBlocks) ??
    named.find((each) => rankings.some(({ ranked }) => isRankedWithin(ranked, byCell(each)))) ??
    table.ownColumns.find((each) => !columns.roleOf(each) && changesWithBlocks(each)) ??
    named.at(0);

  const code = InputNoticeCode.SEVERAL_CONTESTS;
  const opening = 'The table may hold several contests, which were ranked as one';
  if (column === undefined) {
    const isWithinProvinces =
      order.role === 'score' && isRankedWithin(rankings.at(0)?.ranked ?? [], byCell(province));
    if (starts.length === 0 || isWithinProvinces) return undefined;
    const [{ line }] = starts;
    return {
      code,
      line,
      text: `${opening}: the ranking starts again on line ${line}. To judge one, give it a table of its own.`,
    };
  }
  const values = [...new Set(filledCells(kept, column))];
  const filter = { column: table.reference(column), is: [values[0].slice(0, 200)] };
  return {
    code,
    line: table.topLine,
    column,
    path: ['where'],
    text: (wording) =>
      `${opening}: ${table.describe(column)} has ${listed(values, quote)}. To judge one, such as the first, ${wording.filterRows(filter)}.`,
  };
}

/** Whether the ranks count within each province or each contest, so that they need not follow the scores of the whole table. */
export function isRankedApart(
  columns: Columns<string>,
  ranked: readonly Ranked[],
  province: number | undefined,
): boolean {
  const { overtakes, sharesRank } = compareWithScores(ranked);
  if (!overtakes && !sharesRank) return false;
  const contests = contestColumns(
    columns,
    ranked.map(({ row }) => row),
  );
  const groupings = [
    ...(province === undefined ? [] : [byCell(province)]),
    ...contests.map(byCell),
    (row: Row) => contests.map((column) => cellAt(row, column)).join('\n'),
    byBlock(
      ranked.map(({ row }) => row),
      restartsOf(ranked),
    ),
  ];
  return groupings.some((groupOf) => isRankedWithin(ranked, groupOf));
}

function byCell(column: number): (row: Row) => string {
  return (row) => foldCell(cellAt(row, column));
}

function byBlock(rows: readonly Row[], starts: readonly Row[]): (row: Row) => number | undefined {
  const isStart = new Set(starts);
  let block = 0;
  const blocks = new Map(rows.map((row) => [row, isStart.has(row) ? ++block : block]));
  return (row) => blocks.get(row);
}

/** The free columns whose headers name a contest, and which have several values. */
function contestColumns(columns: Columns<string>, rows: readonly Row[]): number[] {
  const { ownColumns, headings } = columns.table;
  return ownColumns
    .filter((column) => {
      const heading = headings[column].lower ?? headings[column];
      return !columns.roleOf(column) && heading.has(CONTEST) && !heading.has(NOT_A_CONTEST);
    })
    .slice(0, MOST_COMPARED)
    .filter((column) => new Set([...new Set(filledCells(rows, column))].map(foldCell)).size > 1);
}

/** Whether one ranking takes in every value of a column, in step with the scores if there are any. */
function runsThrough(ranked: readonly Ranked[], rows: readonly Row[], column: number): boolean {
  const reached = new Set(ranked.map(({ row }) => cellAt(row, column)));
  if (!filledCells(rows, column).every((cell) => reached.has(cell))) return false;
  if (Number.isNaN(ranked[0].score))
    return isOneRanking(ranked.map(({ rank }) => rank)) || !isRankedWithin(ranked, byCell(column));
  const { overtakes, sharesRank } = compareWithScores(ranked);
  return !overtakes && !sharesRank;
}

/** The rows at which the table starts again from the best. A block for each province is no new contest. */
function blockStarts(findings: Findings): Row[] {
  const { ledger, rankings, province, order } = findings;
  const restarts = rankings.map(({ ranked }) => restartsOf(ranked));
  if (restarts.some((rows) => rows.length === 0)) return [];
  const starts = restarts.at(0) ?? risesAfterBreaks(findings);
  return order.role === 'score' && followsBlocks(ledger.kept, starts)(province) ? [] : starts;
}

/** With no ranks to go by: scores that fall down the table, and rise only after a repeated header or a caption. */
function risesAfterBreaks({ ledger, values, order }: Findings): Row[] {
  const { table, kept, skipped } = ledger;
  const captions = [...skipped.keys()].filter(({ cells }) => cells.filter(Boolean).length === 1);
  const breaks = [...table.grid.repeats, ...captions.map(({ line }) => line)].sort((a, b) => a - b);
  if (order.role !== 'score' || breaks.length === 0) return [];

  const rises: Row[] = [];
  let next = 0;
  for (const [index, row] of kept.entries()) {
    const passed = next;
    while (next < breaks.length && breaks[next] < row.line) next++;
    if (index === 0 || values[index] <= values[index - 1]) continue;
    if (next === passed) return [];
    rises.push(row);
  }
  return rises;
}

/** Tests whether a column changes where the blocks start and nowhere else, whatever its header. */
function followsBlocks(rows: readonly Row[], starts: readonly Row[]): (column: number) => boolean {
  const isStart = new Set(starts);
  const differs = (first: string, second: string): boolean =>
    first !== second && foldCell(first) !== foldCell(second);
  return (column) =>
    starts.length > 0 &&
    rows.every(
      (row, index) =>
        cellAt(row, column) !== '' &&
        (index === 0 || isStart.has(row) === differs(cellAt(row, column), cellAt(rows[index - 1], column))),
    );
}
