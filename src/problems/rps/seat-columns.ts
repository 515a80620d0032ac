import { SEATS } from '../../core/rps/round';
import { VERDICT_MARK } from '../../table/marks';
import type { View } from '../../table/view';
import { type Column, listColumns } from '../../table/column';
import { isGesture, isWord } from './gestures';

// These test a header's letters and digits.
const ROUND =
  /^(?:(?:round|rd|turn|раунд|тур|ход|кон)(?:no|num|number|id)?|no|number|index|номер|номерраунда)$/;
const MATCH =
  /^(?:(?:game|match|table|session|tournament|игра|партия|матч|стол|турнир)(?:no|num|number|id|name)?|(?:номер)?(?:игры|партии|матча|стола))$/;
const OUTCOME = /^(?:winner|result|победитель|результат)$/;

export const namesRound = ({ header, heading }: Column): boolean =>
  header === '#' || ROUND.test(heading.compact);
export const namesMatch = ({ heading }: Column): boolean => MATCH.test(heading.compact);
export const namesOutcome = ({ heading }: Column): boolean => OUTCOME.test(heading.compact);

/** The three columns that hold gestures, in seat order. Each step narrows only while more than three are left. */
export function findSeatColumns({ table, rows, filters, groupBy, reading }: View): Column[] {
  // These are held to one value, so they pick a match and are no part of one.
  const keys = [
    ...filters.filter(({ keeps, values }) => keeps && values.length === 1).map(({ column }) => column),
    ...groupBy,
  ];
  const filled = table.columns.map((): string[] => []);
  // Where a filter leaves no row, the answer is empty, and not a complaint about the columns.
  for (const row of rows.length > 0 ? rows : table.rows)
    row.forEach((cell, index) => cell && filled[index].push(cell));
  const cellsOf = ({ index }: Column): string[] => filled[index];
  const isMostly = (column: Column, test: (cell: string) => boolean): boolean =>
    2 * cellsOf(column).filter(test).length >= Math.max(1, cellsOf(column).length);

  const steps: ((column: Column) => boolean)[] = [
    (column) => cellsOf(column).length > 0 || column.header !== '',
    (column) => isMostly(column, isWord),
    (column) => !keys.includes(column),
    (column) => !isCounter(cellsOf(column), column.index === 0 && column.header === ''),
    // A column of unknown codes stays, to be reported: dropping it would hand its seat to another.
    (column) => isMostly(column, (cell) => cell.length === 1 || isGesture(cell)),
  ];
  // A result file has a total for each player, even for one who is called Winner.
  const totals = new Set(table.verdictColumns.map(({ header }) => header));
  let columns = table.ownColumns.filter(
    (column) =>
      totals.has(`${column.header} total${VERDICT_MARK}`) ||
      (!namesRound(column) && !namesMatch(column) && !namesOutcome(column)),
  );
  for (const step of steps) {
    const narrowed = columns.length > SEATS ? columns.filter(step) : columns;
    if (narrowed.length >= SEATS) columns = narrowed;
  }
  const words = columns.filter((column) => isMostly(column, isWord));
  if (words.length === 2)
    columns = columns.filter((column) => cellsOf(column).length < 2 || !isCounter(cellsOf(column), true));
  if (columns.length === SEATS) return columns;

  const isTwoPlayers =
    columns.length === 1
      ? isMostly(columns[0], holdsTwoGestures)
      : columns.every((each) => isMostly(each, isGesture));
  let advice = 'Separate cells with commas, semicolons, tabs or pipes.';
  if (columns.length > SEATS) advice = 'Delete those that are not players.';
  else if (columns.length > 0 && isTwoPlayers)
    advice = 'There seem to be two players, and this game is for three.';
  return reading.fail({
    code: columns.length < SEATS ? 'MISSING_COLUMN' : 'AMBIGUOUS_COLUMN',
    at: table.at(),
    text: `the table must have three columns of gestures, got ${listColumns(columns) || 'none'}. ${advice}`,
  });
}

/** `rp` or `rock paper`. */
function holdsTwoGestures(cell: string): boolean {
  const parts = cell.split(cell.length === 2 ? '' : /[\s:/-]+/);
  return parts.length === 2 && parts.every(isGesture);
}

/** Rising whole numbers. Where all of them are codes too, only 1, 2 in an unnamed first column will do. */
function isCounter(cells: readonly string[], isUnnamedFirst: boolean): boolean {
  const isRising = cells.every(
    (cell, row) => /^\d+\.?$/.test(cell) && (row === 0 || Number(cell) > Number(cells[row - 1])),
  );
  if (!isRising || !cells.every(isGesture)) return isRising;
  return isUnnamedFirst && cells.every((cell, row) => Number(cell) === row + 1);
}
