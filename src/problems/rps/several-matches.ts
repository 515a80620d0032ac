import type { Finding } from '../../diagnostics/finding';
import type { Column } from '../../table/column';
import type { Ledger } from '../../table/ledger';
import { foldCell } from '../../table/numbers';
import type { Row } from '../../table/rows';
import { contestsByColumn, contestsFromLine, holdsYears, startsInEach } from '../several-contests';
import { namesMatch, namesRound } from './seat-columns';

const OPENING = 'The log may hold several matches, which would be added up as one';

/** Asks where the rounds of several matches would be scored as one tournament. @param others The columns that may say which match or round a row is. */
export function severalMatches(
  ledger: Ledger,
  seats: readonly Column[],
  others: readonly Column[],
): Finding | undefined {
  const rows = ledger.kept;
  if (rows.length < 2) return undefined;
  // `Game` may number the rounds too, where no other column does.
  const mayCount = (column: Column): boolean =>
    column.index < seats[0].index && !(namesMatch(column) && others.some(namesRound));
  const counters = [
    ...others.filter(namesRound),
    ...others.filter((column) => mayCount(column) && counts(column, rows)),
  ];
  const counter = counters.find((column) => firstRounds(column, rows).length > 0);
  const firsts = counter ? firstRounds(counter, rows) : [];
  const isMatch = (column: Column): boolean =>
    namesMatch(column) && valueCount(column, rows) > 1 && (counter !== undefined || repeats(column, rows));
  const rest = others.filter((column) => column !== counter);
  const column =
    rest.find(isMatch) ??
    rest.find((each) => startsInEach(each, rows, firsts) && each.distinct(firsts).length === firsts.length) ??
    others.find(isMatch) ??
    // Rounds that are numbered right through make one match, however many days it takes.
    (counter || counters.length === 0 ? rest.find((each) => holdsYears(each, rows)) : undefined);
  if (column) return contestsByColumn(ledger, column, OPENING);

  const restart = restartOf(rows, firsts);
  return restart && contestsFromLine(restart, OPENING, 'the round numbers start again');
}

function valueCount(column: Column, rows: readonly Row[]): number {
  return new Set(column.distinct(rows).map(foldCell)).size;
}

/** Whether its values come again far more often than a slip or a replayed round explains. */
function repeats(column: Column, rows: readonly Row[]): boolean {
  return valueCount(column, rows) <= 0.75 * rows.length;
}

/** Whether a column's numbers rise, or go back to the first, whatever its header. */
function counts(column: Column, rows: readonly Row[]): boolean {
  const at = (index: number): number => Number(column.cell(rows[index]) || NaN);
  return rows.every(
    (_, index) => index === 0 || at(index) > at(index - 1) || (index > 1 && at(index) === at(0)),
  );
}

/** The rows of round 1, or of round 0. None where that round was only replayed. */
function firstRounds(counter: Column, rows: readonly Row[]): Row[] {
  const [zeros, ones] = [/^\D*0$/, /^\D*0*1(?:[.,]0*)?$/].map((first) =>
    rows.filter((row) => first.test(counter.cell(row))),
  );
  const firsts = zeros.length > 1 ? zeros : ones;
  return firsts.length > 1 && (restartOf(rows, firsts) ?? repeats(counter, rows)) ? firsts : [];
}

/** The first of these rows that comes after an earlier one, with other rounds between them. */
function restartOf(rows: readonly Row[], firsts: readonly Row[]): Row | undefined {
  const isFirst = new Set(firsts);
  return rows.find((row, index) => isFirst.has(row) && row !== firsts[0] && !isFirst.has(rows[index - 1]));
}
