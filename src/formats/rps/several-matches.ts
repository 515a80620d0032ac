import type { Remark } from '../../input/notices';
import type { Column } from '../../sheet/column';
import { foldCell } from '../../sheet/numbers';
import type { Row } from '../../sheet/rows';
import { contestsByColumn, contestsFromLine, holdsYears, startsInEach } from '../several-contests';
import { MATCH, ROUND } from './seat-columns';
import type { LogOrigin } from './table';

const OPENING = 'The log may hold several matches, which were added up as one';

/** Warns where the rounds of several matches were scored as one tournament. */
export function severalMatches({
  ledger: { binding, kept: rows },
  seats,
  others,
}: LogOrigin): Remark | undefined {
  if (rows.length < 2) return undefined;
  const named = others.filter(({ heading }) => ROUND.test(heading.compact));
  const counters =
    named.length > 0
      ? named
      : others.filter((column) => column.index < seats[0].index && counts(column, rows));
  // The counter that starts again, if one does.
  const counter = counters.find((column) => firstRounds(column, rows).length > 1);
  const firsts = counter ? firstRounds(counter, rows) : [];

  // `Game` may only number the rounds, and then has another value in every row.
  const namesMatch = (column: Column): boolean => {
    const count = MATCH.test(column.heading.compact) ? new Set(column.distinct(rows).map(foldCell)).size : 0;
    return count > 1 && (count < rows.length || counter !== undefined);
  };
  const rest = others.filter((column) => column !== counter);
  const column =
    rest.find(namesMatch) ??
    rest.find((each) => startsInEach(each, rows, firsts) && each.distinct(firsts).length === firsts.length) ??
    others.find(namesMatch) ??
    // Rounds that are numbered right through make one match, however many days it takes.
    (counter || counters.length === 0 ? rest.find((each) => holdsYears(each, rows)) : undefined);
  if (column) return contestsByColumn(binding, rows, column, OPENING);

  const isFirst = new Set(firsts);
  const restart = rows.find((row, index) => index > 0 && isFirst.has(row) && !isFirst.has(rows[index - 1]));
  return restart && contestsFromLine(restart, OPENING, 'the round numbers start again');
}

/** Whether a column's numbers go up by one, or back to the first, whatever its header. */
function counts(column: Column, rows: readonly Row[]): boolean {
  const at = (index: number): number => Number(column.cell(rows[index]) || NaN);
  return rows.every(
    (_, index) => index === 0 || at(index) === at(index - 1) + 1 || (index > 1 && at(index) === at(0)),
  );
}

/** The rows that have the same round number as the first. */
function firstRounds(counter: Column, rows: readonly Row[]): Row[] {
  const roundOf = counter.reader(foldCell);
  return rows.filter((row) => roundOf(row) !== '' && roundOf(row) === roundOf(rows[0]));
}
