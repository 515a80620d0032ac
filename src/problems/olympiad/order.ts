import { roundScore } from '../../core/olympiad/places';
import { InputNoticeCode } from '../../diagnostics/notices';
import type { Requirement } from '../../diagnostics/requirements';
import { say, type Sentence } from '../../diagnostics/wording';
import type { Binding } from '../../table/binding';
import { type Column, listColumns } from '../../table/column';
import { Fit, type Role } from '../../table/role';
import type { Row } from '../../table/rows';
import { isDate, turnedIntoDate } from '../../table/spoilt-cells';
import { cluesOf } from './clues';
import { isRankedApart } from './contest-columns';
import { Look, lookOf, numericColumns, suggestScore } from './likely-score';
import { PlaceColumn } from './places';
import { compareWithScores, rankedRows } from './ranks';
import { type OlympiadRole, RANK_ROLE, SCORE_ROLE } from './roles';

export type OlympiadBinding = Binding<OlympiadRole>;

/** The column that orders the participants. */
export interface OrderColumn {
  /** A higher score is better, and a lower rank. */
  readonly role: 'score' | 'rank';
  readonly column: Column;
  readonly read: (row: Row) => number | Requirement;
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
export function chooseOrder(binding: OlympiadBinding, province: Column | undefined): Order | undefined {
  const isNamed = (role: Role<OlympiadRole>): boolean =>
    binding.isChosen(role.name) || binding.candidates(role).some((column) => !isFallback(role, column));
  if (!binding.isChosen('rank') && isNamed(SCORE_ROLE)) return byScore(binding, province);
  if (isNamed(RANK_ROLE)) return byRank(binding);

  const numeric = numericColumns(binding);
  const scores = numeric.filter(
    (column) => SCORE_ROLE.fit(column) !== Fit.NONE && lookOf(binding, column) !== Look.PLACES,
  );
  const ranks = numeric.filter((column) => RANK_ROLE.fit(column) !== Fit.NONE);
  if (scores.length > 0) return byScore(binding, province, scores);
  if (ranks.length > 0) return byRank(binding, ranks);
  const unnamed = numeric.filter((column) => !binding.table.groupBy.includes(column));
  if (unnamed.length > 0) {
    refuseUnnamed(binding, unnamed);
    return undefined;
  }
  const text = 'There is no score or rank column, so the rows were ranked in their order, best first.';
  binding.reading.inform(() => binding.remark(InputNoticeCode.COLUMN_CHOSEN, undefined, 'score', text));
  return { role: 'rows' };
}

/** A row's score or rank, if it has one that can be read. */
export function valueAt({ read }: OrderColumn, row: Row): number | undefined {
  const value = read(row);
  return typeof value === 'number' ? value : undefined;
}

/** The order that a column gives in a role. */
export function orderBy(binding: Binding, role: OrderColumn['role'], column: Column): OrderColumn {
  if (role === 'rank') {
    const places = PlaceColumn.of(binding.sheet, column);
    return { role, column, read: (row) => places.at(row) ?? notARank(column.cell(row)) };
  }
  const numbers = binding.numbers(column, 'any');
  const read = (row: Row): number | Requirement => {
    const score = numbers.readRow(row);
    return typeof score === 'number' ? roundScore(score) : score;
  };
  return { role, column, read };
}

function notARank(cell: string): Requirement {
  if (cell === '=')
    return { ...NOT_A_RANK, advice: 'The next place does not count a tie here: write the place out.' };
  return isDate(cell) ? turnedIntoDate(NOT_A_RANK, 'a place such as 2-3') : NOT_A_RANK;
}

function isFallback(role: Role, column: Column): boolean {
  return [Fit.FALLBACK_LOOSE, Fit.FALLBACK_EXACT].includes(role.fit(column));
}

function byRank(binding: OlympiadBinding, among?: Column[]): Order | undefined {
  const column = binding.require(RANK_ROLE, { among });
  return column && orderBy(binding, 'rank', column);
}

function byScore(
  binding: OlympiadBinding,
  province: Column | undefined,
  among?: Column[],
): Order | undefined {
  const column = binding.require(SCORE_ROLE, { among, suggest: (rivals) => suggestScore(binding, rivals) });
  if (!column) return undefined;
  const order = orderBy(binding, 'score', column);
  const isSure = binding.isChosen('score') || SCORE_ROLE.fit(column) === Fit.EXACT;
  return isSure || followsRanks(binding, order, province) ? order : undefined;
}

/** Checks a score whose header leaves a doubt against each group's own ranks, and refuses it if they disagree. */
function followsRanks(binding: OlympiadBinding, order: OrderColumn, province: Column | undefined): boolean {
  const rank = binding.candidates(RANK_ROLE).at(0);
  // A fallback word such as `Pos` never overrules a main one. It still gets a warning.
  if (!rank || (isFallback(RANK_ROLE, rank) && !isFallback(SCORE_ROLE, order.column))) return true;
  const clues = cluesOf(binding);
  const agrees = (rows: readonly Row[]): boolean => {
    const ranked = rankedRows(rows, PlaceColumn.of(binding.sheet, rank), (row) => valueAt(order, row));
    return !compareWithScores(ranked).overtakes || isRankedApart(clues, ranked, province);
  };
  if (binding.table.groups().every(agrees)) return true;

  const problem = `${order.column.label} may not be the score, since it disagrees with ${rank.label}`;
  binding.refuse('AMBIGUOUS_COLUMN', 'score', problem, {
    options: [...suggestScore(binding, numericColumns(binding)).options, order.column],
    otherwise: offerRank(binding, rank),
  });
  return false;
}

/** No header names the score. A column of places taken for one would turn the ranking upside down, so it is offered as the rank. */
function refuseUnnamed(binding: OlympiadBinding, numeric: readonly Column[]): void {
  const [places, rowNumbers] = [Look.PLACES, Look.ROW_NUMBERS].map((look) =>
    numeric.filter((column) => lookOf(binding, column) === look),
  );
  const score = suggestScore(binding, numeric);
  const likeliest = [score.example ?? [], places, score.options].flat();
  const problem = `no column is recognised as score or rank, but there are numbers in ${listColumns(numeric, likeliest)}`;
  if (score.options.length === 0 || (places.length > 0 && !score.example)) {
    const otherwise = 'That column must hold places, with 1 for the best.';
    binding.refuse('MISSING_COLUMN', 'rank', problem, {
      options: [...places, ...rowNumbers],
      example: places.at(0),
      otherwise,
    });
  } else {
    binding.refuse('MISSING_COLUMN', 'score', problem, {
      ...score,
      otherwise: places.length > 0 ? offerRank(binding, places[0]) : undefined,
    });
  }
}

function offerRank(binding: OlympiadBinding, column: Column): Sentence {
  return (wording) => `Or, to rank by places, ${say(binding.choosing('rank', column), wording)}.`;
}
