import { InputNoticeCode } from '../../input/notices';
import { counted, listed, quote } from '../../input/phrases';
import type { Requirement } from '../../input/requirements';
import type { Columns } from '../table/columns';
import { isMissing, NumberColumn } from '../table/numbers';
import { cellAt, type Row } from '../table/rows';
import type { Table } from '../table/table';
import { type OlympiadRole, RANK_ROLE, SCORE_ROLE } from './roles';

/** How well a row did; higher is better. A bad cell is reported, and 0 stands in for it. */
export type ScoreReader = (row: Row) => number;

/** 3, 3., 3rd, 3=, =3, T3 and 3-5 all mean third. */
const RANK = /^(?:[=#]|t-?)?(\d{1,9})(?:[.,]0{0,2}|=|st|nd|rd|th| ?[-–—] ?\d+)?$/i;

const NOT_A_RANK: Requirement = {
  code: 'UNREADABLE_VALUE',
  required: 'a place such as 3, 3= or 3-5',
  advice: 'Give the row a place, delete it, or rank by a score column.',
};
const NO_VALUE: Requirement = {
  code: 'MISSING_VALUE',
  required: 'given',
  advice: 'Fill it in or delete the row.',
};

/** Ranks by the score column, else by the rank column, else by the order of the rows. */
export function chooseScore(
  table: Table,
  columns: Columns<OlympiadRole>,
  provinceColumn: number,
  wantsRank: boolean,
): ScoreReader {
  if (!wantsRank && columns.has(SCORE_ROLE)) {
    const isSure = columns.isSure(SCORE_ROLE);
    const column = columns.require(SCORE_ROLE);
    const numbers = new NumberColumn(table, column, false);
    const rankColumn = columns.candidates(RANK_ROLE).at(0);
    noticeUnranked(table, rankColumn);
    if (
      !isSure &&
      column >= 0 &&
      rankColumn !== undefined &&
      !followsRanks(table, column, numbers, rankColumn)
    ) {
      const problem = `${table.describe(column)} may not be the score, since it disagrees with ${table.describe(rankColumn)}`;
      columns.refuse('AMBIGUOUS_COLUMN', 'score', problem, numericColumns(table), column);
    }
    const isPercentage = table.header(column).includes('%');
    return byColumn(table, column, 'score', (cell) =>
      numbers.read(isPercentage ? cell.replace(/ ?%$/, '') : cell),
    );
  }
  if (columns.has(RANK_ROLE)) {
    return byColumn(table, columns.require(RANK_ROLE), 'rank', (cell) => {
      const match = RANK.exec(cell);
      return match ? -Number(match[1]) : NOT_A_RANK;
    });
  }

  const numeric = numericColumns(table).filter((column) => column !== provinceColumn);
  if (numeric.length > 0) {
    const found = listed(numeric, (column) => table.describe(column));
    columns.refuse(
      'MISSING_COLUMN',
      'score',
      `no column is recognised as score, but there are numbers in ${found}`,
      numeric,
      numeric[0],
    );
  }
  const message = 'There is no score or rank column, so the rows were ranked in their order, best first.';
  table.reading.notice(InputNoticeCode.COLUMN_CHOSEN, table.topLine, message);
  return ({ line }) => -line;
}

function byColumn(
  table: Table,
  column: number,
  role: OlympiadRole,
  read: (cell: string) => number | Requirement,
): ScoreReader {
  return (row) => {
    const cell = cellAt(row, column);
    const value = isMissing(cell) ? NO_VALUE : read(cell);
    if (typeof value === 'number') return value;
    table.report(row, column, role, value);
    return 0;
  };
}

/** Whether no row scores more than one that is ranked above it. */
function followsRanks({ rows }: Table, column: number, numbers: NumberColumn, rankColumn: number): boolean {
  const ranked = rows.flatMap((row) => {
    const rank = RANK.exec(cellAt(row, rankColumn));
    const score = numbers.read(cellAt(row, column));
    return rank && typeof score === 'number' ? [{ rank: Number(rank[1]), score }] : [];
  });
  ranked.sort((a, b) => a.rank - b.rank || b.score - a.score);
  return ranked.every(({ score }, index) => index === 0 || score <= ranked[index - 1].score);
}

/** Columns in which at least half of the values are places or start with a number. */
function numericColumns({ rows, width }: Table): number[] {
  const balance = new Int32Array(width);
  const hasNumber = new Uint8Array(width);
  for (const { cells } of rows) {
    cells.forEach((cell, column) => {
      if (isMissing(cell)) return;
      const isNumber = /^[+−-]?[.,]?\d/.test(cell) || RANK.test(cell);
      balance[column] += isNumber ? 1 : -1;
      if (isNumber) hasNumber[column] = 1;
    });
  }
  return [...balance.keys()].filter((column) => hasNumber[column] && balance[column] >= 0);
}

function noticeUnranked(table: Table, column: number | undefined): void {
  if (column === undefined) return;
  const unranked = table.rows.filter(
    (row) => !isMissing(cellAt(row, column)) && !RANK.test(cellAt(row, column)),
  );
  if (unranked.length === 0) return;
  const [first] = unranked;
  table.reading.notice(
    InputNoticeCode.UNRANKED_ROWS,
    first.line,
    `Counted ${counted(unranked.length, 'row')} with a word such as ${quote(cellAt(first, column))} in ` +
      `${table.describe(column)} like any other, by score. Delete any that should not count.`,
  );
}
