import { InputNoticeCode } from '../../input/notices';
import { listed } from '../../input/phrases';
import type { Requirement } from '../../input/requirements';
import { say, type Sentence } from '../../input/wording';
import type { Columns } from '../table/columns';
import { NumberColumn } from '../table/numbers';
import { Fit, type Role } from '../table/role';
import type { Row } from '../table/rows';
import { isRankedApart } from './contest-columns';
import { Look, lookOf, numericColumns, suggestScore } from './likely-score';
import { compareWithScores, rankedRows, readRank } from './ranks';
import { type OlympiadRole, RANK_ROLE, SCORE_ROLE } from './roles';

/** Each is looked at closely, so their number is bounded. */
const MOST_CONSIDERED = 100;

const FALLBACK = [Fit.FALLBACK_LOOSE, Fit.FALLBACK_EXACT];

export type OlympiadColumns = Columns<OlympiadRole>;

/** The column that orders the participants. */
export interface OrderColumn {
  /** A higher score is better, and a lower rank. */
  readonly role: 'score' | 'rank';
  readonly column: number;
  readonly read: (cell: string) => number | Requirement;
}

export type Order = OrderColumn | { readonly role: 'rows' };

const NOT_A_RANK: Requirement = {
  code: 'UNREADABLE_VALUE',
  required: 'a place such as 3, 3= or 3-5',
  advice: (wording) =>
    `Give the row a place, leave it out${wording.using(['where'])}, or rank by a score column.`,
};

/**
 * Orders by the score column, else by the rank column, else by the rows. A fallback word such as `Result` or `Pos`
 * comes after both, and only over the right kind of numbers. Undefined once an issue says that the caller must choose.
 */
export function chooseOrder(columns: OlympiadColumns, province: number | undefined): Order | undefined {
  const { table } = columns;
  const isNamed = (role: Role<OlympiadRole>): boolean =>
    columns.isChosen(role.name) ||
    columns.candidates(role).some((column) => !FALLBACK.includes(columns.fit(role, column)));
  if (!columns.isChosen('rank') && isNamed(SCORE_ROLE)) return byScore(columns, province);
  if (isNamed(RANK_ROLE)) return byRank(columns.require(RANK_ROLE));

  const numeric = numericColumns(table)
    .filter((column) => !columns.roleOf(column))
    .slice(0, MOST_CONSIDERED);
  const scores = numeric.filter(
    (column) => columns.fit(SCORE_ROLE, column) !== Fit.NONE && lookOf(table, column) !== Look.PLACES,
  );
  const ranks = numeric.filter((column) => columns.fit(RANK_ROLE, column) !== Fit.NONE);
  if (scores.length > 0) return byScore(columns, province, scores);
  if (ranks.length > 0) return byRank(columns.require(RANK_ROLE, { among: ranks }));
  if (numeric.length > 0) {
    refuseUnnamed(columns, numeric);
    return undefined;
  }
  const text = 'There is no score or rank column, so the rows were ranked in their order, best first.';
  table.reading.inform(() => ({
    code: InputNoticeCode.COLUMN_CHOSEN,
    line: table.topLine,
    path: columns.path('score'),
    text,
  }));
  return { role: 'rows' };
}

/** A row's score or rank, if it has one that can be read. */
export function valueAt({ column, read }: OrderColumn, row: Row): number | undefined {
  const value = read(row.cell(column));
  return typeof value === 'number' ? value : undefined;
}

function byRank(column: number | undefined): Order | undefined {
  return column === undefined
    ? undefined
    : { role: 'rank', column, read: (cell) => readRank(cell) ?? NOT_A_RANK };
}

function byScore(
  columns: OlympiadColumns,
  province: number | undefined,
  among?: number[],
): Order | undefined {
  const { table } = columns;
  const column = columns.require(SCORE_ROLE, { among, suggest: (rivals) => suggestScore(table, rivals) });
  if (column === undefined) return undefined;
  const numbers = new NumberColumn(table, column, 'any');
  const isPercentage = table.header(column).includes('%');
  const read = (cell: string): number | Requirement =>
    numbers.read(isPercentage ? cell.replace(/ ?%$/, '') : cell);
  const order = { role: 'score', column, read } as const;
  const isSure = columns.isChosen('score') || columns.fit(SCORE_ROLE, column) === Fit.EXACT;
  return isSure || followsRanks(columns, order, province) ? order : undefined;
}

/** Checks a score whose header leaves a doubt against the table's own ranks, and refuses it if they disagree. */
function followsRanks(columns: OlympiadColumns, order: OrderColumn, province: number | undefined): boolean {
  const { table } = columns;
  const rankColumn = columns.candidates(RANK_ROLE).at(0);
  // A fallback word such as `Pos` never overrules a main one. It still gets a warning.
  const isFallback = (role: Role, column: number): boolean => FALLBACK.includes(columns.fit(role, column));
  if (
    rankColumn === undefined ||
    (isFallback(RANK_ROLE, rankColumn) && !isFallback(SCORE_ROLE, order.column))
  )
    return true;
  const ranked = rankedRows(table.rows, rankColumn, (row) => valueAt(order, row));
  if (!compareWithScores(ranked).overtakes || isRankedApart(columns, ranked, province)) return true;

  const others = numericColumns(table)
    .filter((column) => !columns.roleOf(column))
    .slice(0, MOST_CONSIDERED);
  const problem = `${table.describe(order.column)} may not be the score, since it disagrees with ${table.describe(rankColumn)}`;
  columns.refuse('AMBIGUOUS_COLUMN', 'score', problem, {
    options: [...suggestScore(table, others).options, order.column],
    otherwise: offerRank(columns, rankColumn),
  });
  return false;
}

/** No header names the score. A column of places taken for one would turn the ranking upside down, so it is offered as the rank. */
function refuseUnnamed(columns: OlympiadColumns, numeric: readonly number[]): void {
  const { table } = columns;
  const [places, rowNumbers] = [Look.PLACES, Look.ROW_NUMBERS].map((look) =>
    numeric.filter((column) => lookOf(table, column) === look),
  );
  const score = suggestScore(table, numeric);
  const problem = `no column is recognised as score or rank, but there are numbers in ${listed(numeric, (column) => table.describe(column))}`;
  if (score.options.length === 0 || (places.length > 0 && score.example === undefined)) {
    const otherwise = 'That column must hold places, with 1 for the best.';
    columns.refuse('MISSING_COLUMN', 'rank', problem, {
      options: [...places, ...rowNumbers],
      example: places.at(0),
      otherwise,
    });
  } else {
    columns.refuse('MISSING_COLUMN', 'score', problem, {
      ...score,
      otherwise: places.length > 0 ? offerRank(columns, places[0]) : undefined,
    });
  }
}

function offerRank(columns: OlympiadColumns, column: number): Sentence {
  return (wording) => `Or, to rank by places, ${say(columns.choosing('rank', column), wording)}.`;
}
