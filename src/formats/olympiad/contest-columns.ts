import { type Columns, MOST_COMPARED } from '../table/columns';
import { foldCell } from '../table/filter';
import { anyWordOf, type Heading } from '../table/headers';
import { filledCells, type Row } from '../table/rows';
import { byBlock } from './blocks';
import { compareWithScores, isRankedWithin, type Ranked, restartsOf } from './ranks';

const CONTEST = anyWordOf(`
  year season contest competition olympiad edition grade class division league category agegroup
  год сезон олимпиада класс параллель лига дивизион категория предмет рік клас`);
const NOT_A_CONTEST = anyWordOf(`
  birth* born graduat* award medal diploma teacher rank place score points total
  рождения выпуска диплома учитель место`);
/** 9A and 9B are classes of one grade, and compete together. */
const CLASS_LETTER = /(?<=^\d\d?)[ -]?["«]?\p{L}["»]?$/u;
const LETTER_GRADE = /^[a-f][+-]?$/;

/** The form in which two cells name the same contest. */
export function foldContest(cell: string): string {
  return foldCell(cell).replace(CLASS_LETTER, '');
}

export function byContest(column: number): (row: Row) => string {
  return (row) => foldContest(row.cell(column));
}

export function byProvince(column: number): (row: Row) => string {
  return (row) => foldCell(row.cell(column));
}

/** The free columns whose headers name a contest, and which have several values. */
export function contestColumns(columns: Columns<string>, rows: readonly Row[]): number[] {
  const headingOf = (column: number): Heading => columns.table.headings[column].own;
  return columns.table.ownColumns
    .filter(
      (column) =>
        !columns.roleOf(column) && headingOf(column).has(CONTEST) && !headingOf(column).has(NOT_A_CONTEST),
    )
    .slice(0, MOST_COMPARED)
    .filter((column) => {
      const values = [...new Set([...new Set(filledCells(rows, column))].map(foldContest))];
      const areMarks =
        headingOf(column).compact === 'grade' && values.every((value) => LETTER_GRADE.test(value));
      return values.length > 1 && !areMarks;
    });
}

/** Whether the ranks count within each province or each contest, so that they need not follow the scores of the whole table. */
export function isRankedApart(
  columns: Columns<string>,
  ranked: readonly Ranked[],
  province: number | undefined,
): boolean {
  const { overtakes, sharesRank } = compareWithScores(ranked);
  if (!overtakes && !sharesRank) return false;
  const rows = ranked.map(({ row }) => row);
  const contests = contestColumns(columns, rows).map(byContest);
  const groupings = [
    ...(province === undefined ? [] : [byProvince(province)]),
    ...contests,
    (row: Row) => contests.map((contestOf) => contestOf(row)).join('\n'),
    byBlock(rows, restartsOf(ranked)),
  ];
  return groupings.some((groupOf) => isRankedWithin(ranked, groupOf));
}
