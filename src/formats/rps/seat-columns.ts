import { SEATS } from '../../core/rps/round';
import { listed } from '../../input/phrases';
import type { Heading } from '../table/headers';
import type { Table } from '../table/table';
import { isGesture, isWord } from './gestures';

const NOT_A_PLAYER =
  /^(?:(?:round|rd|game|match|turn|раунд|игра|партия|тур|ход|кон)(?:no|num|number|id)?|no|number|index|номер|номерраунда|winner|result|победитель|результат)$/;

/** The three columns that hold gestures, in seat order. Each step narrows only while more than three are left. */
export function findSeatColumns(table: Table): number[] {
  const cellsOf = Array.from({ length: table.grid.width }, (): string[] => []);
  for (const row of table.rows) row.forEach((cell, column) => cell && cellsOf[column].push(cell));
  const isMostly = (column: number, test: (cell: string) => boolean): boolean =>
    2 * cellsOf[column].filter(test).length >= Math.max(1, cellsOf[column].length);

  const steps: ((column: number) => boolean)[] = [
    (column) => cellsOf[column].length > 0 || table.header(column) !== '',
    (column) => isMostly(column, isWord),
    (column) => !isCounter(cellsOf[column], table.header(column), column),
    // A column of unknown codes stays, to be reported: dropping it would hand its seat to another.
    (column) => isMostly(column, (cell) => cell.length === 1 || isGesture(cell)),
  ];
  let columns = table.ownColumns.filter((column) => !isNotAPlayer(table.headings.at(column)));
  for (const step of steps) {
    const narrowed = columns.length > SEATS ? columns.filter(step) : columns;
    if (narrowed.length >= SEATS) columns = narrowed;
  }
  const words = columns.filter((column) => isMostly(column, isWord));
  if (words.length === 2)
    columns = columns.filter((column) => cellsOf[column].length < 2 || !isCounter(cellsOf[column], '', 0));
  if (columns.length === SEATS) return columns;

  const isTwoPlayers =
    columns.length === 1
      ? isMostly(columns[0], holdsTwoGestures)
      : columns.every((each) => isMostly(each, isGesture));
  let advice = 'Separate cells with commas, semicolons, tabs or pipes.';
  if (columns.length > SEATS) advice = 'Delete those that are not players.';
  else if (columns.length > 0 && isTwoPlayers)
    advice = 'There seem to be two players, and this game is for three.';
  const found = listed(columns, (column) => table.describe(column)) || 'none';
  const problem = `the table must have three columns of gestures, got ${found}. ${advice}`;
  const code = columns.length < SEATS ? 'MISSING_COLUMN' : 'AMBIGUOUS_COLUMN';
  return table.reading.issues.fail(table.reading.textIssue(code, { line: table.topLine }, problem));
}

/** `rp` or `rock paper`. */
function holdsTwoGestures(cell: string): boolean {
  const parts = cell.split(cell.length === 2 ? '' : /[\s:/-]+/);
  return parts.length === 2 && parts.every(isGesture);
}

function isNotAPlayer(heading: Heading | undefined): boolean {
  return heading !== undefined && (heading.header === '#' || NOT_A_PLAYER.test(heading.compact));
}

/** Rising whole numbers. Where all of them are codes too, only 1, 2 in an unnamed first column will do. */
function isCounter(cells: readonly string[], header: string, column: number): boolean {
  const isRising = cells.every(
    (cell, row) => /^\d+\.?$/.test(cell) && (row === 0 || Number(cell) > Number(cells[row - 1])),
  );
  if (!isRising || !cells.every(isGesture)) return isRising;
  return column === 0 && header === '' && cells.every((cell, row) => Number(cell) === row + 1);
}
